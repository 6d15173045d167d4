package javax.microedition.lcdui;

import wkheap.Native;

public class Alert extends Screen {
    public static final int FOREVER = -2;
    public static final Command DISMISS_COMMAND = new Command("", Command.OK, 0);

    private static final int DEFAULT_TIMEOUT = 2000, STRIPE = 4;
    private static final Command[] ONLY_DISMISS = {DISMISS_COMMAND};

    private String text;
    private Image image, snapshot;
    private AlertType type;
    private Gauge indicator;
    private int timeout = DEFAULT_TIMEOUT;
    /** When its time began to run, or 0 once it has been answered. */
    private long sinceMillis;
    Displayable next;

    public Alert(String title) {
        this(title, null, null, null);
    }

    public Alert(String title, String alertText, Image alertImage, AlertType alertType) {
        super(title);
        text = alertText;
        image = alertImage;
        snapshot = Image.snapshot(alertImage);
        type = alertType;
    }

    public int getDefaultTimeout() {
        return DEFAULT_TIMEOUT;
    }

    public int getTimeout() {
        return isModal() ? FOREVER : timeout;
    }

    public void setTimeout(int time) {
        if (time <= 0 && time != FOREVER) throw new IllegalArgumentException();
        timeout = time;
        contentChanged();
    }

    public AlertType getType() {
        return type;
    }

    public void setType(AlertType type) {
        this.type = type;
        contentChanged();
    }

    public String getString() {
        return text;
    }

    public void setString(String text) {
        this.text = text;
        contentChanged();
    }

    public Image getImage() {
        return image;
    }

    public void setImage(Image image) {
        snapshot = Image.snapshot(image);
        this.image = image;
        contentChanged();
    }

    public Gauge getIndicator() {
        return indicator;
    }

    public void setIndicator(Gauge gauge) {
        synchronized (Host.LOCK) {
            if (gauge != null && gauge != indicator && !isBare(gauge)) throw new IllegalArgumentException();
            if (indicator != null) indicator.owner = null;
            if (gauge != null) gauge.owner = this;
            indicator = gauge;
        }
        contentChanged();
    }

    private static boolean isBare(Gauge gauge) {
        return !gauge.interactive && gauge.owner == null && gauge.commands == null && gauge.commandListener == null
            && gauge.label == null && gauge.layout == Item.LAYOUT_DEFAULT
            && gauge.lockedWidth < 0 && gauge.lockedHeight < 0;
    }

    public void addCommand(Command command) {
        if (command != DISMISS_COMMAND) super.addCommand(command);
    }

    private boolean isModal() {
        return timeout == FOREVER || Commands.count(commands) > 1;
    }

    final void restartTimer() {
        sinceMillis = System.currentTimeMillis();
    }

    /** 0 if it will not time out. */
    final int millisLeft() {
        if (isModal() || sinceMillis == 0) return 0;
        return (int) Math.max(1, sinceMillis + timeout - System.currentTimeMillis());
    }

    final void expireIfDue() {
        if (millisLeft() == 0 || System.currentTimeMillis() - sinceMillis < timeout) return;
        try {
            fireCommand(offeredCommands()[0]);
        } catch (Throwable thrown) {
            if (!Native.survive(thrown)) throw thrown;
        }
    }

    final Command[] offeredCommands() {
        Command[] own = commands;
        return own == null ? ONLY_DISMISS : own;
    }

    /** A listener takes over the job of moving on. */
    final void fireCommand(Command command) {
        sinceMillis = 0;
        CommandListener told = listener;
        if (told != null) {
            told.commandAction(command, this);
            return;
        }
        synchronized (Host.LOCK) {
            if (EventLoop.current == this) EventLoop.makeCurrent(next);
        }
    }

    final void visibilityChanged(boolean visible) {
        if (!visible) return;
        restartTimer();
        scroll = 0;
        AlertType sound = type;
        if (sound != null) Host.signal(Host.SOUND, sound.color);
    }

    final Item itemAt(int index) {
        return null;
    }

    final int viewKind() {
        return Host.ALERT;
    }

    private static int heightOf(Image picture, Gauge gauge) {
        int height = STRIPE + 2 * Theme.MARGIN;
        if (picture != null) height += picture.getHeight() + Theme.MARGIN;
        if (gauge != null) height += gauge.bestContentHeight(Theme.ROW_WIDTH) + Theme.MARGIN;
        return height;
    }

    final void layOutBody() {
        Gauge gauge = indicator;
        pageHeight = heightOf(snapshot, gauge) + Lines.height(text, Theme.plain(), Theme.ROW_WIDTH);
        limitScroll();
        describeFrame(Host.ALERT);
        Host.addItem(Host.STRING, null, text, Item.PLAIN, 0);
        if (gauge != null) gauge.describeItem();
    }

    final void paintBody(Graphics g) {
        AlertType kind = type;
        Image picture = snapshot;
        Gauge gauge = indicator;
        Theme.fill(g, Theme.PAPER, 0, 0, Graphics.SCREEN_WIDTH, bodyHeight());
        Theme.fill(g, kind == null ? Theme.BORDER : kind.color, 0, -scroll, Graphics.SCREEN_WIDTH, STRIPE);
        int y = STRIPE + Theme.MARGIN - scroll;
        if (picture != null) {
            g.drawImage(picture, Graphics.SCREEN_WIDTH / 2, y, Graphics.TOP | Graphics.HCENTER);
            y += picture.getHeight() + Theme.MARGIN;
        }
        g.setColor(Theme.INK);
        y = Lines.paint(g, text, Theme.plain(), Theme.MARGIN, y, Theme.ROW_WIDTH);
        if (gauge != null) {
            g.translate(Theme.MARGIN, y + Theme.MARGIN);
            gauge.paintContent(g, Theme.ROW_WIDTH, 0, false);
        }
        paintScrollBar(g);
    }
}
