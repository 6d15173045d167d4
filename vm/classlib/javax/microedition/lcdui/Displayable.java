package javax.microedition.lcdui;

public abstract class Displayable {
    String title;
    Ticker ticker;
    Command[] commands;
    CommandListener listener;
    /** Whether a call of sizeChanged is owed. */
    boolean resized;

    Displayable() {}

    public String getTitle() {
        return title;
    }

    public void setTitle(String title) {
        int before = bodyHeight();
        this.title = title;
        frameChanged(before);
    }

    public Ticker getTicker() {
        return ticker;
    }

    public void setTicker(Ticker ticker) {
        int before = bodyHeight();
        this.ticker = ticker;
        frameChanged(before);
    }

    public boolean isShown() {
        return EventLoop.shown == this;
    }

    public void addCommand(Command command) {
        synchronized (Host.LOCK) {
            commands = Commands.with(commands, command);
        }
        contentChanged();
    }

    public void removeCommand(Command command) {
        synchronized (Host.LOCK) {
            commands = Commands.without(commands, command);
        }
        contentChanged();
    }

    public void setCommandListener(CommandListener listener) {
        this.listener = listener;
    }

    public int getWidth() {
        return Graphics.SCREEN_WIDTH;
    }

    public int getHeight() {
        return bodyHeight();
    }

    protected void sizeChanged(int width, int height) {
        // For subclasses to override.
    }

    boolean hasFrame() {
        return true;
    }

    /** The screen row at which the area below the ticker and the title begins. */
    final int bodyTop() {
        return hasFrame() ? (ticker == null ? 0 : Theme.BAR) + (title == null ? 0 : Theme.BAR) : 0;
    }

    final int bodyHeight() {
        return Graphics.SCREEN_HEIGHT - bodyTop() - (hasFrame() ? Theme.BAR : 0);
    }

    final void frameChanged(int heightBefore) {
        if (bodyHeight() != heightBefore) resized = true;
        contentChanged();
    }

    final void contentChanged() {
        EventLoop.invalidate(this);
    }

    final void describeFrame(int kind) {
        Ticker running = ticker;
        Host.beginView(kind, title, running == null ? null : running.text, bodyHeight());
        Commands.describe(offeredCommands());
    }

    // The rest is called with Host.CALLBACKS held.

    Command[] offeredCommands() {
        return commands;
    }

    /** Those of the item that has the focus. */
    Command[] focusCommands() {
        return null;
    }

    void fireCommand(Command command) {
        CommandListener told = listener;
        if (told != null) told.commandAction(command, this);
    }

    abstract void visibilityChanged(boolean visible);

    /** Brings the layout up to date, and describes the result to the host. */
    abstract void layOutBody();

    /** The graphics' origin and clip are set. */
    abstract void paintBody(Graphics g);

    abstract void keyEvent(int phase, int code);
    abstract void pointerEvent(int phase, int x, int y);
}
