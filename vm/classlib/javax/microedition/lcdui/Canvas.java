package javax.microedition.lcdui;

import wkheap.Native;

public abstract class Canvas extends Displayable {
    public static final int UP = 1, LEFT = 2, RIGHT = 5, DOWN = 6, FIRE = 8;
    public static final int GAME_A = 9, GAME_B = 10, GAME_C = 11, GAME_D = 12;
    public static final int KEY_NUM0 = 48, KEY_NUM1 = 49, KEY_NUM2 = 50, KEY_NUM3 = 51, KEY_NUM4 = 52,
        KEY_NUM5 = 53, KEY_NUM6 = 54, KEY_NUM7 = 55, KEY_NUM8 = 56, KEY_NUM9 = 57, KEY_STAR = 42, KEY_POUND = 35;

    private boolean fullScreen;
    /** For GameCanvas: a bit for each game action whose key is down, and for each pressed since it last asked. */
    int keysDown, keysLatched;
    boolean suppressGameKeys;

    protected Canvas() {}

    public boolean isDoubleBuffered() {
        return true;
    }

    public boolean hasPointerEvents() {
        return true;
    }

    public boolean hasPointerMotionEvents() {
        return true;
    }

    public boolean hasRepeatEvents() {
        return true;
    }

    public int getKeyCode(int gameAction) {
        return Keys.code(gameAction);
    }

    public String getKeyName(int keyCode) {
        return Keys.name(keyCode);
    }

    public int getGameAction(int keyCode) {
        return Keys.gameAction(keyCode);
    }

    public void setFullScreenMode(boolean mode) {
        if (mode == fullScreen) return;
        int before = bodyHeight();
        fullScreen = mode;
        frameChanged(before);
    }

    public final void repaint(int x, int y, int width, int height) {
        EventLoop.repaint(this, x, y, width, height);
    }

    public final void repaint() {
        EventLoop.repaint(this, 0, 0, Graphics.SCREEN_WIDTH, Graphics.SCREEN_HEIGHT);
    }

    public final void serviceRepaints() {
        EventLoop.serviceRepaints(this);
    }

    protected abstract void paint(Graphics g);

    // Callbacks that the specification leaves empty, for subclasses to override.
    protected void keyPressed(int keyCode) {}
    protected void keyRepeated(int keyCode) {}
    protected void keyReleased(int keyCode) {}
    protected void pointerPressed(int x, int y) {}
    protected void pointerReleased(int x, int y) {}
    protected void pointerDragged(int x, int y) {}
    protected void showNotify() {}
    protected void hideNotify() {}
    protected void sizeChanged(int width, int height) {}

    final void resetGraphics(Graphics g) {
        g.reset(0, bodyTop(), Graphics.SCREEN_WIDTH, bodyHeight());
    }

    final boolean hasFrame() {
        return !fullScreen;
    }

    final void visibilityChanged(boolean visible) {
        keysDown = keysLatched = 0;
        try {
            if (visible) showNotify();
            else hideNotify();
        } catch (Throwable thrown) {
            if (!Native.survive(thrown)) throw thrown;
        }
    }

    final void layOutBody() {
        describeFrame(Host.CANVAS);
    }

    final void paintBody(Graphics g) {
        try {
            paint(g);
        } catch (Throwable thrown) {
            if (!Native.survive(thrown)) throw thrown;
        }
    }

    final void keyEvent(int phase, int code) {
        int action = Keys.gameAction(code);
        if (action != 0) {
            if (phase == Input.PRESSED) {
                keysDown |= 1 << action;
                keysLatched |= 1 << action;
            } else if (phase == Input.RELEASED) {
                keysDown &= ~(1 << action);
            }
            if (suppressGameKeys) return;
        }
        if (phase == Input.PRESSED) keyPressed(code);
        else if (phase == Input.MOVED) keyRepeated(code);
        else keyReleased(code);
    }

    final void pointerEvent(int phase, int x, int y) {
        if (phase == Input.PRESSED) pointerPressed(x, y);
        else if (phase == Input.MOVED) pointerDragged(x, y);
        else pointerReleased(x, y);
    }
}
