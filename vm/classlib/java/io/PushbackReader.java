package java.io;

import wkheap.Bounds;

public class PushbackReader extends FilterReader {
    /** Filled from its end: what has been pushed back starts at pos. */
    private char[] buf;
    private int pos;

    public PushbackReader(Reader in) {
        this(in, 1);
    }

    public PushbackReader(Reader in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("size <= 0");
        buf = new char[size];
        pos = size;
    }

    private int held() throws IOException {
        if (buf == null) throw new IOException("Stream closed");
        return buf.length - pos;
    }

    private void makeRoom(int count) throws IOException {
        held();
        if (count > pos) throw new IOException("Pushback buffer overflow");
    }

    public int read() throws IOException {
        return held() > 0 ? buf[pos++] : in.read();
    }

    public int read(char[] target, int off, int len) throws IOException {
        int count = Math.min(held(), len);
        Bounds.slice(off, len, target.length);
        System.arraycopy(buf, pos, target, off, count);
        pos += count;
        if (count == len) return count;
        int more = in.read(target, off + count, len - count);
        return count == 0 ? more : count + Math.max(more, 0);
    }

    public void unread(int item) throws IOException {
        makeRoom(1);
        buf[--pos] = (char) item;
    }

    public void unread(char[] source) throws IOException {
        unread(source, 0, source.length);
    }

    public void unread(char[] source, int off, int len) throws IOException {
        makeRoom(len);
        System.arraycopy(source, off, buf, pos - len, len);
        pos -= len;
    }

    public long skip(long n) throws IOException {
        if (n < 0) throw new IllegalArgumentException("skip value is negative");
        int count = (int) Math.max(0, Math.min(n, held()));
        pos += count;
        return n > count ? count + in.skip(n - count) : count;
    }

    public boolean ready() throws IOException {
        return held() > 0 || in.ready();
    }

    public void mark(int limit) throws IOException {
        throw new IOException("mark/reset not supported");
    }

    public boolean markSupported() {
        return false;
    }

    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    public void close() throws IOException {
        if (buf == null) return;
        buf = null;
        in.close();
    }
}
