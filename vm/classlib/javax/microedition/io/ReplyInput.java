package javax.microedition.io;

import java.io.IOException;
import java.io.InputStream;
import wkheap.Bounds;

/** A reply's body, which comes into the heap a buffer at a time. */
final class ReplyInput extends InputStream {
    private final int reply;
    private final int length;
    /** Null once closed. */
    private byte[] buffer;
    private int received;
    private int next;
    private int end;

    ReplyInput(int reply, int length) {
        this.reply = reply;
        this.length = length;
        buffer = new byte[Math.min(length, Radio.BUFFER_BYTES)];
    }

    /** The bytes in the buffer, after filling it if it was empty: 0 only at the end of the body. */
    public int available() throws IOException {
        if (buffer == null) throw new IOException("the stream is closed");
        if (next == end && received < length) {
            end = Radio.receive(reply, received, buffer);
            next = 0;
            received += end;
        }
        return end - next;
    }

    public int read() throws IOException {
        return next < end || available() > 0 ? buffer[next++] & 0xFF : -1;
    }

    /** Never returns short before the end, because many MIDlets read a whole body with one call. */
    public int read(byte[] b, int off, int len) throws IOException {
        Bounds.slice(off, len, b.length);
        int count = 0;
        for (int step; (step = Math.min(available(), len - count)) > 0; count += step) {
            System.arraycopy(buffer, next, b, off + count, step);
            next += step;
        }
        return count == 0 && len > 0 ? -1 : count;
    }

    public void close() {
        next = end;
        buffer = null;
    }
}
