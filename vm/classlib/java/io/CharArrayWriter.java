package java.io;

import java.util.Arrays;
import wkheap.Bounds;

public class CharArrayWriter extends Writer {
    protected char[] buf;
    protected int count;

    public CharArrayWriter() {
        this(32);
    }

    public CharArrayWriter(int size) {
        if (size < 0) throw new IllegalArgumentException("Negative initial size: " + size);
        buf = new char[size];
    }

    private void reserve(int more) {
        if (more > buf.length - count) buf = Arrays.copyOf(buf, Math.max(count + more, buf.length * 2));
    }

    public synchronized void write(int c) {
        reserve(1);
        buf[count++] = (char) c;
    }

    public synchronized void write(char[] chars, int off, int len) {
        Bounds.slice(off, len, chars.length);
        reserve(len);
        System.arraycopy(chars, off, buf, count, len);
        count += len;
    }

    public synchronized void write(String s, int off, int len) {
        reserve(len);
        s.getChars(off, off + len, buf, count);
        count += len;
    }

    public CharArrayWriter append(char c) {
        write(c);
        return this;
    }

    public CharArrayWriter append(CharSequence text) {
        String s = String.valueOf(text);
        write(s, 0, s.length());
        return this;
    }

    public CharArrayWriter append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    public void writeTo(Writer out) throws IOException {
        out.write(buf, 0, count);
    }

    public char[] toCharArray() {
        return Arrays.copyOf(buf, count);
    }

    public int size() {
        return count;
    }

    public void reset() {
        count = 0;
    }

    public String toString() {
        return new String(buf, 0, count);
    }

    public void flush() {}

    public void close() {}
}
