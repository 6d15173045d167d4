package java.io;

import wkheap.Bounds;

public class BufferedWriter extends Writer {
    private final Writer out;
    private char[] chars;
    private int count;

    public BufferedWriter(Writer out) {
        this(out, 128);
    }

    public BufferedWriter(Writer out, int size) {
        super(out);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.out = out;
        chars = new char[size];
    }

    private void checkOpen() throws IOException {
        if (chars == null) throw new IOException("Stream closed");
    }

    private void drain() throws IOException {
        checkOpen();
        if (count > 0) out.write(chars, 0, count);
        count = 0;
    }

    private void put(char c) throws IOException {
        if (chars == null || count == chars.length) drain();
        chars[count++] = c;
    }

    public synchronized void write(int c) throws IOException {
        put((char) c);
    }

    public synchronized void write(char[] source, int off, int len) throws IOException {
        checkOpen();
        Bounds.slice(off, len, source.length);
        for (int i = 0; i < len; i++) put(source[off + i]);
    }

    public synchronized void write(String s, int off, int len) throws IOException {
        checkOpen();
        for (int i = 0; i < len; i++) put(s.charAt(off + i));
    }

    public void newLine() throws IOException {
        write('\n');
    }

    public synchronized void flush() throws IOException {
        drain();
        out.flush();
    }

    public synchronized void close() throws IOException {
        if (chars == null) return;
        try (Writer target = out) {
            drain();
        } finally {
            chars = null;
        }
    }
}
