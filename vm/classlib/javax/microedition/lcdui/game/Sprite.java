package javax.microedition.lcdui.game;

import javax.microedition.lcdui.GameAccess;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** One frame of an image at a time, turned or mirrored about a reference pixel. */
public class Sprite extends Layer {
    public static final int TRANS_NONE = 0;
    public static final int TRANS_MIRROR_ROT180 = 1;
    public static final int TRANS_MIRROR = 2;
    public static final int TRANS_ROT180 = 3;
    public static final int TRANS_MIRROR_ROT270 = 4;
    public static final int TRANS_ROT90 = 5;
    public static final int TRANS_ROT270 = 6;
    public static final int TRANS_MIRROR_ROT90 = 7;

    // A transform flips the frame's rows, its columns or both, and then may swap the axes.
    private static final int FLIP_ROWS = 1;
    private static final int FLIP_COLUMNS = 2;
    private static final int SWAP_AXES = 4;

    private Image image;
    private int frameWidth;
    private int frameHeight;
    private int frames;
    /** Null stands for all the frames in order. Never changed in place, so copies may share it. */
    private int[] sequence;
    private int index;
    private int transform;

    // In the frame, before the transform.
    private int referenceX;
    private int referenceY;
    private int collisionX;
    private int collisionY;
    private int collisionWidth;
    private int collisionHeight;

    public Sprite(Image image) {
        this(image, image.getWidth(), image.getHeight());
    }

    public Sprite(Image image, int frameWidth, int frameHeight) {
        frames = countPieces(image, frameWidth, frameHeight);
        this.image = image;
        width = collisionWidth = this.frameWidth = frameWidth;
        height = collisionHeight = this.frameHeight = frameHeight;
    }

    public Sprite(Sprite s) {
        this(s.image, s.frameWidth, s.frameHeight);
        x = s.x;
        y = s.y;
        width = s.width;
        height = s.height;
        visible = s.visible;
        sequence = s.sequence;
        index = s.index;
        transform = s.transform;
        referenceX = s.referenceX;
        referenceY = s.referenceY;
        collisionX = s.collisionX;
        collisionY = s.collisionY;
        collisionWidth = s.collisionWidth;
        collisionHeight = s.collisionHeight;
    }

    public void setImage(Image img, int frameWidth, int frameHeight) {
        int count = countPieces(img, frameWidth, frameHeight);
        if (count < frames) {
            sequence = null;
            index = 0;
        }
        image = img;
        frames = count;
        if (frameWidth != this.frameWidth || frameHeight != this.frameHeight) {
            collisionX = collisionY = 0;
            collisionWidth = frameWidth;
            collisionHeight = frameHeight;
            reshape(frameWidth, frameHeight, transform);
        }
    }

    public void setTransform(int transform) {
        if ((transform & ~7) != 0) throw new IllegalArgumentException("no such transform");
        reshape(frameWidth, frameHeight, transform);
    }

    /** The reference pixel stays where it is. */
    private void reshape(int frameWidth, int frameHeight, int transform) {
        x += referenceLeft();
        y += referenceTop();
        this.frameWidth = frameWidth;
        this.frameHeight = frameHeight;
        this.transform = transform;
        width = isSwapped() ? frameHeight : frameWidth;
        height = isSwapped() ? frameWidth : frameHeight;
        x -= referenceLeft();
        y -= referenceTop();
    }

    public void defineReferencePixel(int x, int y) {
        referenceX = x;
        referenceY = y;
    }

    public void setRefPixelPosition(int x, int y) {
        this.x = x - referenceLeft();
        this.y = y - referenceTop();
    }

    public int getRefPixelX() {
        return x + referenceLeft();
    }

    public int getRefPixelY() {
        return y + referenceTop();
    }

    public void setFrameSequence(int[] sequence) {
        if (sequence != null) {
            if (sequence.length == 0) throw new IllegalArgumentException("the sequence is empty");
            sequence = sequence.clone();
            for (int frame : sequence) {
                if (frame < 0 || frame >= frames) throw new ArrayIndexOutOfBoundsException(frame);
            }
        }
        index = 0;
        this.sequence = sequence;
    }

    public void setFrame(int sequenceIndex) {
        if (sequenceIndex < 0 || sequenceIndex >= length()) throw new IndexOutOfBoundsException();
        index = sequenceIndex;
    }

    public final int getFrame() {
        return index;
    }

    public int getRawFrameCount() {
        return frames;
    }

    public int getFrameSequenceLength() {
        return length();
    }

    public void nextFrame() {
        index = (index + 1) % length();
    }

    public void prevFrame() {
        index = (index == 0 ? length() : index) - 1;
    }

    public final void paint(Graphics g) {
        if (g == null) throw new NullPointerException();
        if (visible) {
            g.drawRegion(image, frameX(), frameY(), frameWidth, frameHeight, transform, x, y,
                    Graphics.TOP | Graphics.LEFT);
        }
    }

    public void defineCollisionRectangle(int x, int y, int width, int height) {
        if ((width | height) < 0) throw new IllegalArgumentException("the size is negative");
        collisionX = x;
        collisionY = y;
        collisionWidth = width;
        collisionHeight = height;
    }

    public final boolean collidesWith(Sprite s, boolean pixelLevel) {
        if (!s.visible || !visible) return false;
        int left = Math.max(hitLeft(pixelLevel), s.hitLeft(pixelLevel));
        int w = extent(left, Math.min(hitRight(pixelLevel), s.hitRight(pixelLevel)));
        if (w == 0) return false;
        int top = Math.max(hitTop(pixelLevel), s.hitTop(pixelLevel));
        int h = extent(top, Math.min(hitBottom(pixelLevel), s.hitBottom(pixelLevel)));
        return h > 0 && (!pixelLevel
                || meets(left, top, w, h, s.image, s.sourceX(left, top, w, h), s.sourceY(left, top, w, h), s.transform));
    }

    public final boolean collidesWith(Image image, int x, int y, boolean pixelLevel) {
        int left = Math.max(hitLeft(pixelLevel), x);
        int top = Math.max(hitTop(pixelLevel), y);
        int w = extent(left, Math.min(hitRight(pixelLevel), x + image.getWidth()));
        int h = extent(top, Math.min(hitBottom(pixelLevel), y + image.getHeight()));
        return visible && w > 0 && h > 0
                && (!pixelLevel || meets(left, top, w, h, image, left - x, top - y, TRANS_NONE));
    }

    public final boolean collidesWith(TiledLayer t, boolean pixelLevel) {
        if (!t.visible || !visible) return false;
        int left = Math.max(hitLeft(pixelLevel), t.x);
        int top = Math.max(hitTop(pixelLevel), t.y);
        int right = Math.min(hitRight(pixelLevel), t.x + t.width);
        int bottom = Math.min(hitBottom(pixelLevel), t.y + t.height);
        for (int h, atY = top; atY < bottom; atY += h) {
            int inY = (atY - t.y) % t.cellHeight;
            h = Math.min(t.cellHeight - inY, bottom - atY);
            for (int w, atX = left; atX < right; atX += w) {
                int inX = (atX - t.x) % t.cellWidth;
                w = Math.min(t.cellWidth - inX, right - atX);
                int tile = t.shown((atX - t.x) / t.cellWidth, (atY - t.y) / t.cellHeight);
                if (tile != 0 && (!pixelLevel
                        || meets(atX, atY, w, h, t.image, t.tileX(tile) + inX, t.tileY(tile) + inY, TRANS_NONE))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a rectangle of the painter's has a pixel that is opaque both here and in a region of an image. */
    private boolean meets(int left, int top, int w, int h, Image other, int otherX, int otherY, int otherTransform) {
        return GameAccess.pixelsMeet(image, sourceX(left, top, w, h), sourceY(left, top, w, h), transform,
                other, otherX, otherY, otherTransform, w, h);
    }

    private static int extent(int from, int to) {
        return to <= from ? 0 : (int) Math.min((long) to - from, Integer.MAX_VALUE);
    }

    // The collision rectangle as the painter sees it. It may reach past the frame, where there are no pixels.

    private int hitLeft(boolean inFrame) {
        int left = leftOf(collisionX, collisionY, collisionWidth, collisionHeight);
        return x + (inFrame && left < 0 ? 0 : left);
    }

    private int hitTop(boolean inFrame) {
        int top = topOf(collisionX, collisionY, collisionWidth, collisionHeight);
        return y + (inFrame && top < 0 ? 0 : top);
    }

    private int hitRight(boolean inFrame) {
        int right = hitLeft(false) + (isSwapped() ? collisionHeight : collisionWidth);
        return inFrame ? Math.min(right, x + width) : right;
    }

    private int hitBottom(boolean inFrame) {
        int bottom = hitTop(false) + (isSwapped() ? collisionWidth : collisionHeight);
        return inFrame ? Math.min(bottom, y + height) : bottom;
    }

    private int referenceLeft() {
        return leftOf(referenceX, referenceY, 1, 1);
    }

    private int referenceTop() {
        return topOf(referenceX, referenceY, 1, 1);
    }

    /** Where the transform puts a rectangle of the frame. */
    private int leftOf(int left, int top, int w, int h) {
        return isSwapped() ? flipRows(top, h) : flipColumns(left, w);
    }

    private int topOf(int left, int top, int w, int h) {
        return isSwapped() ? flipColumns(left, w) : flipRows(top, h);
    }

    /** Where in the image a rectangle of the painter's comes from. */
    private int sourceX(int left, int top, int w, int h) {
        return frameX() + (isSwapped() ? flipColumns(top - y, h) : flipColumns(left - x, w));
    }

    private int sourceY(int left, int top, int w, int h) {
        return frameY() + (isSwapped() ? flipRows(left - x, w) : flipRows(top - y, h));
    }

    private int flipColumns(int first, int count) {
        return (transform & FLIP_COLUMNS) == 0 ? first : frameWidth - first - count;
    }

    private int flipRows(int first, int count) {
        return (transform & FLIP_ROWS) == 0 ? first : frameHeight - first - count;
    }

    private boolean isSwapped() {
        return (transform & SWAP_AXES) != 0;
    }

    private int length() {
        return sequence == null ? frames : sequence.length;
    }

    private int frame() {
        return sequence == null ? index : sequence[index];
    }

    private int frameX() {
        return frame() * frameWidth % image.getWidth();
    }

    private int frameY() {
        return frame() * frameWidth / image.getWidth() * frameHeight;
    }
}
