package javax.microedition.lcdui;

import java.io.IOException;
import java.io.InputStream;

/** A handle on pixels that lie outside the Java heap, and that last as long as this object does. */
public class Image {
    private static final int CHUNK_BYTES = 256;
    private static final String UNREADABLE = "not a readable PNG, JPEG or GIF image";

    // Natives set these three, which must stay together and in this order.
    int surface;
    int width;
    int height;
    private boolean mutable;

    private Image() {}

    public static Image createImage(int width, int height) {
        checkSize(width, height);
        Image image = new Image();
        image.blank(width, height);
        image.mutable = true;
        return image;
    }

    public static Image createImage(Image source) {
        return source.mutable ? createImage(source, 0, 0, source.width, source.height, 0) : source;
    }

    public static Image createImage(Image image, int x, int y, int width, int height, int transform) {
        image.checkRegion(x, y, width, height);
        checkSize(width, height);
        checkTransform(transform);
        if (!image.mutable && transform == 0 && width == image.width && height == image.height) return image;
        Image part = new Image();
        part.copy(image, x, y, width, height, transform);
        return part;
    }

    /** A name without a leading slash is also taken from the root of the jar, as phones do. */
    public static Image createImage(String name) throws IOException {
        String path = name.startsWith("/") ? name.substring(1) : name;
        if (wkheap.Native.resourceLength(path) < 0) throw new IOException(name.concat(": no such resource"));
        Image image = new Image();
        if (!image.decodeResource(path)) throw new IOException(name + ": " + UNREADABLE);
        return image;
    }

    public static Image createImage(byte[] imageData, int imageOffset, int imageLength) {
        if (imageLength > imageData.length - imageOffset || (imageOffset | imageLength) < 0) {
            throw new ArrayIndexOutOfBoundsException();
        }
        Image image = new Image();
        image.feed(imageData, imageOffset, imageLength);
        if (!image.decodeFed()) throw new IllegalArgumentException(UNREADABLE);
        return image;
    }

    /** The file passes through a small buffer, so it need not fit the heap. The stream stays open. */
    public static Image createImage(InputStream stream) throws IOException {
        byte[] chunk = new byte[CHUNK_BYTES];
        Image image = new Image();
        for (int count; (count = stream.read(chunk, 0, CHUNK_BYTES)) > 0; ) {
            wkheap.Bounds.slice(0, count, CHUNK_BYTES);
            image.feed(chunk, 0, count);
        }
        if (!image.decodeFed()) throw new IOException(UNREADABLE);
        return image;
    }

    public static Image createRGBImage(int[] rgb, int width, int height, boolean processAlpha) {
        int length = rgb.length;
        checkSize(width, height);
        if ((long) width * height > length) throw new ArrayIndexOutOfBoundsException();
        Image image = new Image();
        image.fromRGB(rgb, width, height, processAlpha);
        return image;
    }

    /** What an item keeps of the image that it is given, which may be null. */
    static Image snapshot(Image image) {
        return image == null ? null : createImage(image);
    }

    public Graphics getGraphics() {
        if (!mutable) throw new IllegalStateException("the image is immutable");
        return new Graphics(this);
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public boolean isMutable() {
        return mutable;
    }

    public void getRGB(int[] rgbData, int offset, int scanlength, int x, int y, int width, int height) {
        int length = rgbData.length;
        if ((x | y) < 0 || width > this.width - x || height > this.height - y) {
            throw new IllegalArgumentException("the region is outside the image");
        }
        if (Math.abs((long) scanlength) < width) throw new IllegalArgumentException("the rows overlap");
        if (width <= 0 || height <= 0) return;
        checkRows(length, offset, scanlength, width, height);
        toRGB(rgbData, offset, scanlength, x, y, width, height);
    }

    void checkRegion(int x, int y, int width, int height) {
        if ((x | y | width | height) < 0 || width > this.width - x || height > this.height - y) {
            throw new IllegalArgumentException("the region is outside the image");
        }
    }

    static void checkRows(int length, int offset, int scanlength, int width, int height) {
        long last = offset + (long) scanlength * (height - 1);
        if (Math.min(offset, last) < 0 || Math.max(offset, last) + width > length) {
            throw new ArrayIndexOutOfBoundsException();
        }
    }

    static void checkTransform(int transform) {
        if ((transform & ~7) != 0) throw new IllegalArgumentException("no such transform");
    }

    private static void checkSize(int width, int height) {
        if (width <= 0 || height <= 0) throw new IllegalArgumentException("an image needs a positive size");
    }

    private native void blank(int width, int height);
    private native void copy(Image source, int x, int y, int width, int height, int transform);
    private native void fromRGB(int[] rgb, int width, int height, boolean processAlpha);
    private native void toRGB(int[] rgb, int offset, int scanlength, int x, int y, int width, int height);
    private native boolean decodeResource(String path);
    private native void feed(byte[] data, int offset, int length);
    private native boolean decodeFed();
}
