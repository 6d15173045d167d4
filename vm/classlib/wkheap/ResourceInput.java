package wkheap;

import java.io.InputStream;

/** A file on the class path. It stays outside the heap, as it would in a device's flash. */
public final class ResourceInput extends InputStream {
    private final String name;
    private final int length;
    private final byte[] one = new byte[1];
    private int position;
    private int mark;

    private ResourceInput(String name, int length) {
        this.name = name;
        this.length = length;
    }

    /** Returns null if there is no such file. */
    public static InputStream open(String name) {
        int length = Native.resourceLength(name);
        return length < 0 ? null : new ResourceInput(name, length);
    }

    public int read() {
        if (position >= length) return -1;
        Native.resourceRead(name, position, one, 0, 1);
        position++;
        return one[0] & 0xFF;
    }

    public int read(byte[] b, int off, int len) {
        Bounds.slice(off, len, b.length);
        if (len == 0) return 0;
        if (position >= length) return -1;
        len = Math.min(len, length - position);
        Native.resourceRead(name, position, b, off, len);
        position += len;
        return len;
    }

    public long skip(long n) {
        int step = (int) Math.max(0, Math.min(n, length - position));
        position += step;
        return step;
    }

    public int available() {
        return length - position;
    }

    public boolean markSupported() {
        return true;
    }

    public void mark(int limit) {
        mark = position;
    }

    public void reset() {
        position = mark;
    }
}
