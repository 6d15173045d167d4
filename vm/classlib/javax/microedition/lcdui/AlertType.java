package javax.microedition.lcdui;

public class AlertType {
    public static final AlertType INFO = new AlertType(0x2458A6), WARNING = new AlertType(0xE09000),
        ERROR = new AlertType(0xC02020), ALARM = new AlertType(0x8030A0), CONFIRMATION = new AlertType(0x208040);

    /** Of the stripe on an alert. It also tells the sounds apart. */
    final int color;

    protected AlertType() {
        this(Theme.BORDER);
    }

    private AlertType(int color) {
        this.color = color;
    }

    public boolean playSound(Display display) {
        if (display == null) throw new NullPointerException();
        Host.signal(Host.SOUND, color);
        return true;
    }
}
