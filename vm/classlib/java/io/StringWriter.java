package java.io;

public class StringWriter extends Writer {
    private final StringBuffer text;

    public StringWriter() {
        this(16);
    }

    public StringWriter(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Negative buffer size");
        text = new StringBuffer(capacity);
    }

    public void write(int c) {
        text.append((char) c);
    }

    public void write(char[] chars, int off, int len) {
        text.append(chars, off, len);
    }

    public void write(String s) {
        text.append(s);
    }

    public void write(String s, int off, int len) {
        text.append(s, off, off + len);
    }

    public StringWriter append(char c) {
        write(c);
        return this;
    }

    public StringWriter append(CharSequence more) {
        text.append(more);
        return this;
    }

    public StringWriter append(CharSequence more, int start, int end) {
        text.append(more, start, end);
        return this;
    }

    public StringBuffer getBuffer() {
        return text;
    }

    public String toString() {
        return text.toString();
    }

    public void flush() {}

    public void close() throws IOException {}
}
