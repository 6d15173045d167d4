package java.io;

import java.nio.CharBuffer;
import java.nio.ReadOnlyBufferException;
import java.util.Objects;

public abstract class Reader implements Readable, Closeable {
    protected Object lock;

    protected Reader() {
        lock = this;
    }

    protected Reader(Object lock) {
        this.lock = Objects.requireNonNull(lock);
    }

    public abstract int read(char[] chars, int off, int len) throws IOException;
    public abstract void close() throws IOException;

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    public int read(char[] chars) throws IOException {
        return read(chars, 0, chars.length);
    }

    public int read(CharBuffer target) throws IOException {
        if (target.isReadOnly()) throw new ReadOnlyBufferException();
        boolean isInPlace = target.hasArray();
        char[] chars = isInPlace ? target.array() : new char[target.remaining()];
        int count = read(chars, isInPlace ? target.arrayOffset() + target.position() : 0, target.remaining());
        if (count > 0 && isInPlace) target.position(target.position() + count);
        else if (count > 0) target.put(chars, 0, count);
        return count;
    }

    public long skip(long n) throws IOException {
        if (n < 0) throw new IllegalArgumentException("skip value is negative");
        return copy(null, n);
    }

    public long transferTo(Writer out) throws IOException {
        return copy(Objects.requireNonNull(out), Long.MAX_VALUE);
    }

    private long copy(Writer out, long limit) throws IOException {
        char[] chunk = new char[(int) Math.min(limit, 64)];
        long count = 0;
        while (count < limit) {
            int got = read(chunk, 0, (int) Math.min(limit - count, chunk.length));
            if (got < 0) break;
            if (out != null) out.write(chunk, 0, got);
            count += got;
        }
        return count;
    }

    public boolean ready() throws IOException {
        return false;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int limit) throws IOException {
        throw new IOException("mark() not supported");
    }

    public void reset() throws IOException {
        throw new IOException("reset() not supported");
    }

    public static Reader nullReader() {
        return new InputStreamReader(new Nothing.Input());
    }
}
