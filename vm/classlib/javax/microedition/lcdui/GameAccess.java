package javax.microedition.lcdui;

/** What the game package needs of this one. It is public for that alone, and is no part of MIDP. */
public final class GameAccess {
    private static Graphics screen;

    private GameAccess() {}

    public static Image newBuffer() {
        return Image.createImage(Graphics.SCREEN_WIDTH, Graphics.SCREEN_HEIGHT);
    }

    public static void suppressGameKeys(Canvas canvas, boolean suppress) {
        canvas.suppressGameKeys = suppress;
    }

    /** The game keys that are down, or that were pressed since the last call. */
    public static int takeKeyStates(Canvas canvas) {
        int states = canvas.keysDown | canvas.keysLatched;
        canvas.keysLatched = 0;
        return states;
    }

    /** A hidden canvas waits for the display too, or a game loop with no sleep would spin. */
    public static void flush(Canvas canvas, Image buffer, int x, int y, int width, int height) {
        if (width < 1 || height < 1) return;
        if (EventLoop.shown == canvas) {
            copy(canvas, buffer, x, y, width, height);
            // The callbacks' lock would keep the screen from changing meanwhile, but could deadlock with a game's.
            Displayable shown = EventLoop.shown;
            if (shown != canvas && shown != null) shown.contentChanged();
        }
        Host.showFrame();
    }

    private static synchronized void copy(Canvas canvas, Image buffer, int x, int y, int width, int height) {
        if (screen == null) screen = new Graphics();
        canvas.resetGraphics(screen);
        screen.clipRect(x, y, width, height);
        screen.drawImage(buffer, 0, 0, Graphics.TOP | Graphics.LEFT);
    }

    /** Whether two regions are opaque at one same place. Both are width by height after their transforms. */
    public static native boolean pixelsMeet(Image one, int x, int y, int transform,
            Image other, int otherX, int otherY, int otherTransform, int width, int height);
}
