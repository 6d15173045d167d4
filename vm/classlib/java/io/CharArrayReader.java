package java.io;

import wkheap.Bounds;

public class CharArrayReader extends Reader {
    protected char[] buf;
    protected int pos;
    protected int markedPos;
    protected int count;

    public CharArrayReader(char[] chars) {
        this(chars, 0, chars.length);
    }

    public CharArrayReader(char[] chars, int off, int len) {
        if (off < 0 || off > chars.length || len < 0 || off + len < 0) throw new IllegalArgumentException();
        buf = chars;
        pos = off;
        markedPos = off;
        count = Math.min(off + len, chars.length);
    }

    private int left() throws IOException {
        if (buf == null) throw new IOException("Stream closed");
        return count - pos;
    }

    public synchronized int read() throws IOException {
        return left() > 0 ? buf[pos++] : -1;
    }

    public synchronized int read(char[] chars, int off, int len) throws IOException {
        int left = left();
        Bounds.slice(off, len, chars.length);
        if (len > 0 && left == 0) return -1;
        len = Math.min(len, left);
        System.arraycopy(buf, pos, chars, off, len);
        pos += len;
        return len;
    }

    public synchronized long skip(long n) throws IOException {
        int step = (int) Math.max(0, Math.min(n, left()));
        pos += step;
        return step;
    }

    public boolean ready() throws IOException {
        return left() > 0;
    }

    public boolean markSupported() {
        return true;
    }

    public void mark(int limit) throws IOException {
        left();
        markedPos = pos;
    }

    public void reset() throws IOException {
        left();
        pos = markedPos;
    }

    public void close() {
        buf = null;
    }
}
