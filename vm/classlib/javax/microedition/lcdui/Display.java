package javax.microedition.lcdui;

import javax.microedition.midlet.MIDlet;

public class Display {
    public static final int LIST_ELEMENT = 1, CHOICE_GROUP_ELEMENT = 2, ALERT = 3;
    public static final int COLOR_BACKGROUND = 0, COLOR_FOREGROUND = 1, COLOR_HIGHLIGHTED_BACKGROUND = 2,
        COLOR_HIGHLIGHTED_FOREGROUND = 3, COLOR_BORDER = 4, COLOR_HIGHLIGHTED_BORDER = 5;

    private static Display only;

    private Display() {}

    public static Display getDisplay(MIDlet midlet) {
        if (midlet == null) throw new NullPointerException();
        synchronized (Host.LOCK) {
            if (only == null) only = new Display();
            return only;
        }
    }

    public int getColor(int specifier) {
        switch (specifier) {
            case COLOR_BACKGROUND:
            case COLOR_HIGHLIGHTED_FOREGROUND:
                return Theme.PAPER;
            case COLOR_FOREGROUND:
                return Theme.INK;
            case COLOR_HIGHLIGHTED_BACKGROUND:
            case COLOR_HIGHLIGHTED_BORDER:
                return Theme.ACCENT;
            case COLOR_BORDER:
                return Theme.BORDER;
            default:
                throw new IllegalArgumentException();
        }
    }

    public int getBorderStyle(boolean highlighted) {
        return Graphics.SOLID;
    }

    public boolean isColor() {
        return true;
    }

    public int numColors() {
        return 1 << 24;
    }

    public int numAlphaLevels() {
        return 256;
    }

    public int getBestImageWidth(int imageType) {
        return bestImageSize(imageType);
    }

    public int getBestImageHeight(int imageType) {
        return bestImageSize(imageType);
    }

    private static int bestImageSize(int imageType) {
        if (imageType < LIST_ELEMENT || imageType > ALERT) throw new IllegalArgumentException();
        return imageType == ALERT ? 64 : 16;
    }

    public Displayable getCurrent() {
        return EventLoop.current;
    }

    /** Null asks for the background, and the phone declines. */
    public void setCurrent(Displayable next) {
        synchronized (Host.LOCK) {
            if (next == null) return;
            if (next instanceof Alert) {
                Displayable now = EventLoop.current;
                ((Alert) next).next = now instanceof Alert ? ((Alert) now).next : now;
            }
            EventLoop.makeCurrent(next);
        }
    }

    public void setCurrent(Alert alert, Displayable next) {
        if (alert == null || next == null) throw new NullPointerException();
        if (next instanceof Alert) throw new IllegalArgumentException();
        synchronized (Host.LOCK) {
            alert.next = next;
            EventLoop.makeCurrent(alert);
        }
    }

    public void setCurrentItem(Item item) {
        synchronized (Host.LOCK) {
            if (!(item.owner instanceof Form)) throw new IllegalStateException();
            item.owner.moveFocus(item);
            EventLoop.makeCurrent(item.owner);
        }
    }

    public void callSerially(Runnable task) {
        if (task == null) throw new NullPointerException();
        EventLoop.later(task);
    }

    public boolean flashBacklight(int duration) {
        return signal(Host.BACKLIGHT, duration);
    }

    public boolean vibrate(int duration) {
        return signal(Host.VIBRATION, duration);
    }

    private static boolean signal(int kind, int duration) {
        if (duration < 0) throw new IllegalArgumentException();
        if (EventLoop.inBackground) return false;
        Host.signal(kind, duration);
        return true;
    }
}
