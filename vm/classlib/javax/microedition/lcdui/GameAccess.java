package javax.microedition.lcdui;

/** What the game package needs of this one. It is public for that alone, and is no part of MIDP. */
public final class GameAccess {
    private GameAccess() {}

    /** Whether two regions are opaque at one same place. Both are width by height after their transforms. */
    public static native boolean pixelsMeet(Image one, int x, int y, int transform,
            Image other, int otherX, int otherY, int otherTransform, int width, int height);
}
