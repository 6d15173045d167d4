package java.io;

import java.nio.charset.Charset;
import wkheap.Bounds;

public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() {
        this(32);
    }

    public ByteArrayOutputStream(int size) {
        if (size < 0) throw new IllegalArgumentException("Negative initial size: " + size);
        buf = new byte[size];
    }

    private byte[] copy(int size) {
        byte[] other = new byte[size];
        System.arraycopy(buf, 0, other, 0, count);
        return other;
    }

    public synchronized void write(int b) {
        if (count == buf.length) buf = copy(Math.max(1, count * 2));
        buf[count] = (byte) b;
        count++;
    }

    public synchronized void write(byte[] b, int off, int len) {
        Bounds.slice(off, len, b.length);
        if (len > buf.length - count) buf = copy(Math.max(count + len, buf.length * 2));
        System.arraycopy(b, off, buf, count, len);
        count += len;
    }

    public void writeBytes(byte[] b) {
        write(b, 0, b.length);
    }

    public synchronized void writeTo(OutputStream out) throws IOException {
        out.write(buf, 0, count);
    }

    public synchronized void reset() {
        count = 0;
    }

    public synchronized byte[] toByteArray() {
        return copy(count);
    }

    public int size() {
        return count;
    }

    public synchronized String toString() {
        return new String(buf, 0, count);
    }

    public synchronized String toString(String encoding) throws UnsupportedEncodingException {
        return new String(buf, 0, count, encoding);
    }

    public synchronized String toString(Charset charset) {
        return new String(buf, 0, count, charset);
    }

    @Deprecated
    public synchronized String toString(int highByte) {
        char[] chars = new char[count];
        for (int i = 0; i < count; i++) chars[i] = (char) (highByte << 8 | buf[i] & 0xFF);
        return new String(chars);
    }
}
