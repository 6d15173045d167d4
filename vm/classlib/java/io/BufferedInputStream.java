package java.io;

import wkheap.Bounds;

public class BufferedInputStream extends FilterInputStream {
    protected byte[] buf;
    protected int count;
    protected int pos;
    protected int markpos = -1;
    protected int marklimit;

    public BufferedInputStream(InputStream in) {
        this(in, 256);
    }

    public BufferedInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        buf = new byte[size];
    }

    private void checkOpen() throws IOException {
        if (buf == null) throw new IOException("Stream closed");
    }

    private boolean fill() throws IOException {
        checkOpen();
        if (pos < count) return true;
        if (markpos >= 0 && count - markpos >= Math.max(marklimit, buf.length)) markpos = -1;
        int kept = markpos < 0 ? 0 : count - markpos;
        byte[] target = kept == buf.length ? new byte[kept * 2] : buf;
        System.arraycopy(buf, count - kept, target, 0, kept);
        buf = target;
        markpos = Math.min(markpos, 0);
        pos = kept;
        count = kept;
        count += Math.max(0, in.read(buf, kept, buf.length - kept));
        return pos < count;
    }

    public synchronized int read() throws IOException {
        return pos < count || fill() ? buf[pos++] & 0xFF : -1;
    }

    public synchronized int read(byte[] b, int off, int len) throws IOException {
        checkOpen();
        Bounds.slice(off, len, b.length);
        int done = 0;
        while (done < len && (done == 0 || in.available() > 0) && fill()) {
            int size = Math.min(len - done, count - pos);
            System.arraycopy(buf, pos, b, off + done, size);
            pos += size;
            done += size;
        }
        return done == 0 && len > 0 ? -1 : done;
    }

    public synchronized long skip(long n) throws IOException {
        checkOpen();
        long done = 0;
        while (done < n && (done == 0 || in.available() > 0) && fill()) {
            int size = (int) Math.min(n - done, count - pos);
            pos += size;
            done += size;
        }
        return done;
    }

    public synchronized int available() throws IOException {
        checkOpen();
        return count - pos + in.available();
    }

    public boolean markSupported() {
        return true;
    }

    public synchronized void mark(int limit) {
        markpos = pos;
        marklimit = limit;
    }

    public synchronized void reset() throws IOException {
        checkOpen();
        if (markpos < 0) throw new IOException("Resetting to invalid mark");
        pos = markpos;
    }

    public void close() throws IOException {
        if (buf == null) return;
        buf = null;
        count = 0;
        in.close();
    }
}
