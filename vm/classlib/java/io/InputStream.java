package java.io;

import java.util.Objects;
import wkheap.Bounds;

public abstract class InputStream implements Closeable {
    private static final int CHUNK_BYTES = 128;

    public InputStream() {}

    public abstract int read() throws IOException;

    public int read(byte[] b) throws IOException {
        return read(b, 0, b.length);
    }

    public int read(byte[] b, int off, int len) throws IOException {
        Bounds.slice(off, len, b.length);
        int count = 0;
        try {
            while (count < len) {
                int next = read();
                if (next < 0) return count == 0 ? -1 : count;
                b[off + count++] = (byte) next;
            }
        } catch (IOException e) {
            if (count == 0) throw e;
        }
        return count;
    }

    public int readNBytes(byte[] b, int off, int len) throws IOException {
        Bounds.slice(off, len, b.length);
        int count = 0;
        while (count < len) {
            int got = read(b, off + count, len - count);
            if (got < 0) break;
            count += got;
        }
        return count;
    }

    public byte[] readNBytes(int len) throws IOException {
        if (len < 0) throw new IllegalArgumentException("len < 0");
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        copy(all, len);
        return all.toByteArray();
    }

    public byte[] readAllBytes() throws IOException {
        return readNBytes(Integer.MAX_VALUE);
    }

    public long transferTo(OutputStream out) throws IOException {
        return copy(Objects.requireNonNull(out), Long.MAX_VALUE);
    }

    public long skip(long n) throws IOException {
        return n <= 0 ? 0 : copy(null, n);
    }

    private long copy(OutputStream out, long limit) throws IOException {
        byte[] chunk = new byte[(int) Math.min(limit, CHUNK_BYTES)];
        long count = 0;
        while (count < limit) {
            int got = read(chunk, 0, (int) Math.min(limit - count, chunk.length));
            if (got < 0) break;
            if (out != null) out.write(chunk, 0, got);
            count += got;
        }
        return count;
    }

    public int available() throws IOException {
        return 0;
    }

    public void close() throws IOException {}

    public boolean markSupported() {
        return false;
    }

    public void mark(int limit) {}

    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    public void skipNBytes(long n) throws IOException {
        while (n > 0) {
            long step = skip(n);
            if (step < 0 || step > n) throw new IOException("Unable to skip exactly");
            if (step == 0 && read() < 0) throw new EOFException();
            n -= Math.max(step, 1);
        }
    }

    public static InputStream nullInputStream() {
        return new Nothing.Input();
    }
}
