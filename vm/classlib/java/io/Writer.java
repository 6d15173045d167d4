package java.io;

import java.util.Objects;
import wkheap.Bounds;

public abstract class Writer implements Appendable, Closeable, Flushable {
    private static final int CHUNK_CHARS = 64;

    protected Object lock;

    protected Writer() {
        lock = this;
    }

    protected Writer(Object lock) {
        this.lock = Objects.requireNonNull(lock);
    }

    public abstract void write(char[] chars, int off, int len) throws IOException;
    public abstract void flush() throws IOException;
    public abstract void close() throws IOException;

    public void write(int c) throws IOException {
        write(new char[] {(char) c}, 0, 1);
    }

    public void write(char[] chars) throws IOException {
        write(chars, 0, chars.length);
    }

    public void write(String s) throws IOException {
        write(s, 0, s.length());
    }

    public void write(String s, int off, int len) throws IOException {
        Bounds.slice(off, len, s.length());
        char[] chunk = new char[Math.min(len, CHUNK_CHARS)];
        synchronized (lock) {
            for (int end = off + len; off < end; off += chunk.length) {
                int size = Math.min(chunk.length, end - off);
                s.getChars(off, off + size, chunk, 0);
                write(chunk, 0, size);
            }
        }
    }

    public Writer append(char c) throws IOException {
        write(c);
        return this;
    }

    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    public Writer append(CharSequence text, int start, int end) throws IOException {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    public static Writer nullWriter() {
        return new OutputStreamWriter(new Nothing.Output());
    }
}
