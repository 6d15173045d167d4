package javax.microedition.lcdui;

/** The user interface's locks, and its way to the phone. */
final class Host {
    /** Guards the state of screens and items. No code of the MIDlet runs under it. */
    static final Object LOCK = new Object();
    /** Held around every callback, which keeps them serial. Taken before LOCK, never after. */
    static final Object CALLBACKS = new Object();

    // The same numbers are in midp/view.py.
    static final int NOTHING = 0, CANVAS = 1, FORM = 2, LIST = 3, TEXT_BOX = 4, ALERT = 5;
    static final int STRING = 0, IMAGE = 1, TEXT = 2, CHOICE = 3, GAUGE = 4, DATE = 5, CUSTOM = 6, SPACER = 7;
    static final int SOUND = 0, VIBRATION = 1, BACKLIGHT = 2;

    private Host() {}

    /** Has the event thread call EventLoop.update. */
    static native void wake();

    /** Hands the frame buffer to the LCD, and waits if that is still busy with the last frame. */
    static native void showFrame();

    static native void signal(int kind, int value);

    // These tell the phone's user what is on the screen. A command or an element belongs to the last item, if any.
    static native void beginView(int kind, String title, String ticker, int height);
    static native void addCommand(String label, String longLabel, int type);
    static native void addItem(int kind, String label, String text, int mode, int limit);
    static native void addElement(String text, boolean selected);
    static native void addValue(int value);
    static native void endView();
}
