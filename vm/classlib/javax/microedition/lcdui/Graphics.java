package javax.microedition.lcdui;

/** Drawing state and argument checks. Natives read the state and set the pixels. */
public class Graphics {
    public static final int HCENTER = 1;
    public static final int VCENTER = 2;
    public static final int LEFT = 4;
    public static final int RIGHT = 8;
    public static final int TOP = 16;
    public static final int BOTTOM = 32;
    public static final int BASELINE = 64;
    public static final int SOLID = 0;
    public static final int DOTTED = 1;

    static final int SCREEN_WIDTH = 240;
    static final int SCREEN_HEIGHT = 320;

    // Natives read these ten in one go, in this order. Places are the surface's own; 0 is the screen.
    private int surface;
    private int originX;
    private int originY;
    private int clipLeft;
    private int clipTop;
    private int clipRight;
    private int clipBottom;
    private int color;
    private int stroke;
    private int font;

    // The part of the surface that the program sees.
    private int left;
    private int top;
    private int right;
    private int bottom;

    /** Null for the screen. Keeps an image's pixels alive. */
    private Image target;

    Graphics() {
        reset(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    }

    Graphics(Image image) {
        target = image;
        surface = image.surface;
        reset(0, 0, image.width, image.height);
    }

    /** Start afresh, as if this rectangle were the whole destination. */
    void reset(int x, int y, int width, int height) {
        originX = clipLeft = left = x;
        originY = clipTop = top = y;
        clipRight = right = x + Math.max(width, 0);
        clipBottom = bottom = y + Math.max(height, 0);
        color = stroke = font = 0;
    }

    public void translate(int x, int y) {
        originX += x;
        originY += y;
    }

    public int getTranslateX() {
        return originX - left;
    }

    public int getTranslateY() {
        return originY - top;
    }

    public int getColor() {
        return color;
    }

    public int getRedComponent() {
        return color >> 16;
    }

    public int getGreenComponent() {
        return color >> 8 & 0xFF;
    }

    public int getBlueComponent() {
        return color & 0xFF;
    }

    /** The weights add up to 256, so a gray gives its own level. */
    public int getGrayScale() {
        return 77 * getRedComponent() + 150 * getGreenComponent() + 29 * getBlueComponent() >> 8;
    }

    public int getDisplayColor(int color) {
        return color & 0xFFFFFF;
    }

    public void setColor(int red, int green, int blue) {
        if (((red | green | blue) & ~0xFF) != 0) throw new IllegalArgumentException("a level is outside 0 to 255");
        color = red << 16 | green << 8 | blue;
    }

    public void setColor(int RGB) {
        color = RGB & 0xFFFFFF;
    }

    public void setGrayScale(int value) {
        setColor(value, value, value);
    }

    public Font getFont() {
        return Font.of(font);
    }

    public void setFont(Font font) {
        this.font = font == null ? 0 : font.code;
    }

    public int getStrokeStyle() {
        return stroke;
    }

    public void setStrokeStyle(int style) {
        if (style != SOLID && style != DOTTED) throw new IllegalArgumentException("no such stroke style");
        stroke = style;
    }

    public int getClipX() {
        return clipLeft - originX;
    }

    public int getClipY() {
        return clipTop - originY;
    }

    public int getClipWidth() {
        return clipRight - clipLeft;
    }

    public int getClipHeight() {
        return clipBottom - clipTop;
    }

    public void setClip(int x, int y, int width, int height) {
        clipLeft = left;
        clipTop = top;
        clipRight = right;
        clipBottom = bottom;
        clipRect(x, y, width, height);
    }

    public void clipRect(int x, int y, int width, int height) {
        long fromX = (long) originX + x;
        long fromY = (long) originY + y;
        clipLeft = clamp(fromX, clipLeft, clipRight);
        clipTop = clamp(fromY, clipTop, clipBottom);
        clipRight = clamp(fromX + width, clipLeft, clipRight);
        clipBottom = clamp(fromY + height, clipTop, clipBottom);
    }

    private static int clamp(long value, int least, int most) {
        return value < least ? least : value > most ? most : (int) value;
    }

    public native void drawLine(int x1, int y1, int x2, int y2);
    public native void drawRect(int x, int y, int width, int height);
    public native void fillRect(int x, int y, int width, int height);
    public native void drawRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight);
    public native void fillRoundRect(int x, int y, int width, int height, int arcWidth, int arcHeight);
    public native void drawArc(int x, int y, int width, int height, int startAngle, int arcAngle);
    public native void fillArc(int x, int y, int width, int height, int startAngle, int arcAngle);
    public native void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3);

    public void drawString(String str, int x, int y, int anchor) {
        text(str, 0, str.length(), x, y, checkAnchor(anchor, BASELINE));
    }

    public void drawSubstring(String str, int offset, int len, int x, int y, int anchor) {
        Font.checkRange(str, offset, len);
        text(str, offset, len, x, y, checkAnchor(anchor, BASELINE));
    }

    public void drawChar(char character, int x, int y, int anchor) {
        text(character, x, y, checkAnchor(anchor, BASELINE));
    }

    public void drawChars(char[] data, int offset, int length, int x, int y, int anchor) {
        Font.checkRange(data, offset, length);
        text(data, offset, length, x, y, checkAnchor(anchor, BASELINE));
    }

    public void drawImage(Image img, int x, int y, int anchor) {
        region(img, 0, 0, img.width, img.height, 0, x, y, checkAnchor(anchor, VCENTER));
    }

    public void drawRegion(
            Image src, int x_src, int y_src, int width, int height, int transform, int x_dest, int y_dest, int anchor) {
        src.checkRegion(x_src, y_src, width, height);
        if (src == target) throw new IllegalArgumentException("the source is the destination");
        Image.checkTransform(transform);
        region(src, x_src, y_src, width, height, transform, x_dest, y_dest, checkAnchor(anchor, VCENTER));
    }

    public void copyArea(int x_src, int y_src, int width, int height, int x_dest, int y_dest, int anchor) {
        if (target == null) throw new IllegalStateException("the destination is the screen");
        int x = clamp((long) originX + x_src, -1, Integer.MAX_VALUE);
        int y = clamp((long) originY + y_src, -1, Integer.MAX_VALUE);
        target.checkRegion(x, y, width, height);
        region(target, x, y, width, height, 0, x_dest, y_dest, checkAnchor(anchor, VCENTER));
    }

    public void drawRGB(
            int[] rgbData, int offset, int scanlength, int x, int y, int width, int height, boolean processAlpha) {
        int length = rgbData.length;
        if (width <= 0 || height <= 0) return;
        Image.checkRows(length, offset, scanlength, width, height);
        rows(rgbData, offset, scanlength, x, y, width, height, processAlpha);
    }

    /** Text has a baseline and no vertical centre; an image has it the other way round. */
    private static int checkAnchor(int anchor, int middle) {
        int across = anchor & (LEFT | HCENTER | RIGHT);
        int down = anchor ^ across;
        if (anchor == 0
                || (across == LEFT || across == HCENTER || across == RIGHT)
                        && (down == TOP || down == middle || down == BOTTOM)) {
            return anchor;
        }
        throw new IllegalArgumentException("no such anchor");
    }

    private native void text(String text, int offset, int length, int x, int y, int anchor);
    private native void text(char[] chars, int offset, int length, int x, int y, int anchor);
    private native void text(char ch, int x, int y, int anchor);
    private native void region(
            Image source, int fromX, int fromY, int width, int height, int transform, int x, int y, int anchor);
    private native void rows(
            int[] rgb, int offset, int scanlength, int x, int y, int width, int height, boolean processAlpha);
}
