package wkheap.flex;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A file or a framebuffer that the user has given the program with --map NAME=PATH. */
public final class Mapping {
    // The numbers that describe() takes.
    private static final int READ_ONLY = 0, WIDTH = 1, HEIGHT = 2, LINE_BYTES = 3, BITS = 4, FIRST_BYTE = 5;

    private final int number;
    private final byte[] bytes;

    private Mapping(int number) {
        this.number = number;
        this.bytes = newArray(number);
    }

    public static boolean exists(String name) {
        return find(name) >= 0;
    }

    public static Mapping open(String name) throws IOException {
        int number = find(name);
        if (number < 0) throw new IOException("nothing is mapped as " + name + ": use --map " + name + "=PATH");
        return new Mapping(number);
    }

    /** All of it, as a flex array. If it is read-only, a store throws UnsupportedOperationException. */
    public byte[] bytes() {
        return bytes;
    }

    /** A new buffer over all of it, which is read-only if the mapping is. */
    public ByteBuffer buffer() {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        return isReadOnly() ? buffer.asReadOnlyBuffer() : buffer;
    }

    public boolean isReadOnly() {
        return describe(number, READ_ONLY) != 0;
    }

    /** Waits until a file's changes are on the disk, or ends a framebuffer's frame. Others see stores without it. */
    public void force() {
        force(number);
    }

    /** In pixels. This and the next four are 0 unless it is a framebuffer. */
    public int width() {
        return describe(number, WIDTH);
    }

    public int height() {
        return describe(number, HEIGHT);
    }

    /** From a pixel to the one below it. */
    public int lineBytes() {
        return describe(number, LINE_BYTES);
    }

    public int bitsPerPixel() {
        return describe(number, BITS);
    }

    /** Where the top left pixel of the visible screen is. */
    public int firstByte() {
        return describe(number, FIRST_BYTE);
    }

    private static native int find(String name);

    private static native byte[] newArray(int number);

    private static native int describe(int number, int what);

    private static native void force(int number);
}
