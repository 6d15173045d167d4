package java.io;

import wkheap.Bounds;

public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos;
    protected int mark;
    protected int count;

    public ByteArrayInputStream(byte[] b) {
        this(b, 0, b.length);
    }

    public ByteArrayInputStream(byte[] b, int off, int len) {
        buf = b;
        pos = off;
        mark = off;
        count = Math.min(off + len, b.length);
    }

    public synchronized int read() {
        return pos < count ? buf[pos++] & 0xFF : -1;
    }

    public synchronized int read(byte[] b, int off, int len) {
        Bounds.slice(off, len, b.length);
        if (pos >= count) return -1;
        len = Math.min(len, count - pos);
        System.arraycopy(buf, pos, b, off, len);
        pos += len;
        return len;
    }

    public synchronized long skip(long n) {
        int step = (int) Math.max(0, Math.min(n, count - pos));
        pos += step;
        return step;
    }

    public synchronized int available() {
        return count - pos;
    }

    public boolean markSupported() {
        return true;
    }

    public void mark(int limit) {
        mark = pos;
    }

    public synchronized void reset() {
        pos = mark;
    }
}
