package wkheap;

import java.io.InputStream;

/** Standard input. The host does the buffering. */
public final class ConsoleInput extends InputStream {
    private byte[] one;

    public native int available();

    public synchronized int read() {
        if (one == null) one = new byte[1];
        return Native.read(one, 0, 1) <= 0 ? -1 : one[0] & 0xFF;
    }

    public int read(byte[] b, int off, int len) {
        Bounds.slice(off, len, b.length);
        return len == 0 ? 0 : Native.read(b, off, len);
    }
}
