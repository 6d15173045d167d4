package java.io;

import java.util.Objects;
import wkheap.Bounds;

public class StringReader extends Reader {
    private String text;
    private int position;
    private int mark;

    public StringReader(String text) {
        this.text = Objects.requireNonNull(text);
    }

    private int left() throws IOException {
        if (text == null) throw new IOException("Stream closed");
        return text.length() - position;
    }

    public int read() throws IOException {
        return left() > 0 ? text.charAt(position++) : -1;
    }

    public int read(char[] chars, int off, int len) throws IOException {
        int left = left();
        Bounds.slice(off, len, chars.length);
        if (len > 0 && left == 0) return -1;
        len = Math.min(len, left);
        text.getChars(position, position + len, chars, off);
        position += len;
        return len;
    }

    public long skip(long n) throws IOException {
        int step = left() == 0 ? 0 : (int) Math.max(-position, Math.min(n, left()));
        position += step;
        return step;
    }

    public boolean ready() throws IOException {
        return left() >= 0;
    }

    public boolean markSupported() {
        return true;
    }

    public void mark(int limit) throws IOException {
        left();
        mark = position;
    }

    public void reset() throws IOException {
        left();
        position = mark;
    }

    public void close() {
        text = null;
    }
}
