package javax.microedition.lcdui;

/** An item's box holds its label, and below that its content. */
public abstract class Item {
    public static final int LAYOUT_DEFAULT = 0, LAYOUT_LEFT = 1, LAYOUT_RIGHT = 2, LAYOUT_CENTER = 3;
    public static final int LAYOUT_TOP = 0x10, LAYOUT_BOTTOM = 0x20, LAYOUT_VCENTER = 0x30;
    public static final int LAYOUT_NEWLINE_BEFORE = 0x100, LAYOUT_NEWLINE_AFTER = 0x200;
    public static final int LAYOUT_SHRINK = 0x400, LAYOUT_EXPAND = 0x800;
    public static final int LAYOUT_VSHRINK = 0x1000, LAYOUT_VEXPAND = 0x2000, LAYOUT_2 = 0x4000;
    public static final int PLAIN = 0, HYPERLINK = 1, BUTTON = 2;

    private static final int ALL_DIRECTIVES = 0x7F33;
    /** Keeps sums of heights far from overflow. */
    static final int MAX_SIZE = 0x7FFF;

    String label;
    Screen owner;
    int layout;
    Command[] commands;
    Command defaultCommand;
    ItemCommandListener commandListener;
    int lockedWidth = -1, lockedHeight = -1;
    int boxLeft, boxTop, boxWidth, boxHeight;

    Item(String label) {
        this.label = label;
    }

    public String getLabel() {
        return label;
    }

    public void setLabel(String label) {
        checkNotInAlert();
        this.label = label;
        itemChanged();
    }

    public int getLayout() {
        return layout;
    }

    public void setLayout(int layout) {
        checkNotInAlert();
        this.layout = checkedLayout(layout);
        itemChanged();
    }

    public void addCommand(Command command) {
        checkNotInAlert();
        synchronized (Host.LOCK) {
            commands = Commands.with(commands, command);
        }
        itemChanged();
    }

    public void removeCommand(Command command) {
        synchronized (Host.LOCK) {
            commands = Commands.without(commands, command);
            if (command == defaultCommand) defaultCommand = null;
        }
        itemChanged();
    }

    public void setDefaultCommand(Command command) {
        checkNotInAlert();
        synchronized (Host.LOCK) {
            if (command != null) commands = Commands.with(commands, command);
            defaultCommand = command;
        }
        itemChanged();
    }

    public void setItemCommandListener(ItemCommandListener listener) {
        checkNotInAlert();
        commandListener = listener;
    }

    public int getMinimumWidth() {
        return minimumWidth();
    }

    public int getMinimumHeight() {
        return minimumHeight();
    }

    public int getPreferredWidth() {
        return preferredWidth();
    }

    public int getPreferredHeight() {
        return preferredHeight(preferredWidth());
    }

    public void setPreferredSize(int width, int height) {
        if (width < -1 || height < -1) throw new IllegalArgumentException();
        checkNotInAlert();
        lockedWidth = Math.min(width, MAX_SIZE);
        lockedHeight = Math.min(height, MAX_SIZE);
        itemChanged();
    }

    public void notifyStateChanged() {
        if (!(owner instanceof Form)) throw new IllegalStateException();
        EventLoop.later(new Runnable() {
            public void run() {
                tellStateListener();
            }
        });
    }

    static int checkedLayout(int layout) {
        if ((layout & ~ALL_DIRECTIVES) != 0) throw new IllegalArgumentException();
        return layout;
    }

    static int checkedAppearance(int mode) {
        if (mode < PLAIN || mode > BUTTON) throw new IllegalArgumentException();
        return mode;
    }

    private void checkNotInAlert() {
        if (owner instanceof Alert) throw new IllegalStateException();
    }

    final void itemChanged() {
        Screen screen = owner;
        if (screen != null) screen.contentChanged();
    }

    final void tellStateListener() {
        Screen screen = owner;
        ItemStateListener told = screen instanceof Form ? ((Form) screen).stateListener : null;
        if (told != null) told.itemStateChanged(this);
    }

    final void fireCommand(Command command) {
        ItemCommandListener told = commandListener;
        if (command != null && told != null) told.commandAction(command, this);
    }

    // Layout.

    final boolean has(int directive) {
        return (layout & directive) != 0;
    }

    final boolean boxHolds(int x, int y) {
        return x >= boxLeft && x < boxLeft + boxWidth && y >= boxTop && y < boxTop + boxHeight;
    }

    final int labelHeight() {
        return labelHeight(boxWidth);
    }

    private int labelHeight(int width) {
        return label == null ? 0 : Lines.height(label, Theme.bold(), width);
    }

    private int labelWidth() {
        return label == null ? 0 : Lines.width(label, Theme.bold(), Theme.ROW_WIDTH);
    }

    final int minimumWidth() {
        return Math.max(labelWidth(), leastContentWidth());
    }

    final int minimumHeight() {
        return labelHeight(minimumWidth()) + leastContentHeight();
    }

    final int preferredWidth() {
        if (lockedWidth >= 0) return Math.max(lockedWidth, minimumWidth());
        return Math.max(labelWidth(), bestContentWidth());
    }

    final int preferredHeight(int width) {
        if (lockedHeight >= 0) return Math.max(lockedHeight, minimumHeight());
        return labelHeight(width) + bestContentHeight(width);
    }

    int leastContentWidth() {
        return Theme.ROW_WIDTH / 4;
    }

    int leastContentHeight() {
        return bestContentHeight(Theme.ROW_WIDTH);
    }

    int bestContentWidth() {
        return Theme.ROW_WIDTH;
    }

    abstract int bestContentHeight(int width);

    /** Whether it may share a row although the MIDlet has not asked for LAYOUT_2. */
    boolean flowsInline() {
        return false;
    }

    boolean breaksBefore() {
        return has(LAYOUT_NEWLINE_BEFORE) || !has(LAYOUT_2) && (label != null || !flowsInline());
    }

    boolean breaksAfter() {
        return has(LAYOUT_NEWLINE_AFTER) || !has(LAYOUT_2) && !flowsInline();
    }

    // The rest is called with Host.CALLBACKS held.

    final void paintItem(Graphics g, boolean focused) {
        int top = label == null ? 0 : Lines.paint(g, label, Theme.bold(), 0, 0, boxWidth);
        g.translate(0, top);
        paintContent(g, boxWidth, boxHeight - top, focused);
    }

    abstract void paintContent(Graphics g, int width, int height, boolean focused);

    abstract void describeItem();

    boolean takesFocus() {
        return commands != null;
    }

    /** The part of the box to keep in view while the item has the focus. */
    int cursorTop() {
        return 0;
    }

    int cursorHeight() {
        return boxHeight;
    }

    /** Returns whether an arrow key was used within the item. */
    boolean moveCursor(int direction) {
        return false;
    }

    /** Returns whether the key was used. */
    boolean keyEvent(int phase, int code) {
        return false;
    }

    /** The origin is the content's. */
    void pointerEvent(int phase, int x, int y) {
        if (phase == Input.PRESSED) fireCommand(defaultCommand);
    }
}
