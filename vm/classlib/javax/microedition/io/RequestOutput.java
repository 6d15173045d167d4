package javax.microedition.io;

import java.io.IOException;
import java.io.OutputStream;
import wkheap.Bounds;

/** A request's body, which leaves the heap a buffer at a time. */
final class RequestOutput extends OutputStream {
    private final Http connection;
    /** Null once the request is complete. */
    private byte[] buffer = new byte[Radio.BUFFER_BYTES];
    private int count;
    private boolean closed;

    RequestOutput(Http connection) {
        this.connection = connection;
    }

    private int room() throws IOException {
        if (buffer == null) throw new IOException("the request has been sent");
        if (count == buffer.length) drain();
        return buffer.length - count;
    }

    private void drain() {
        connection.sendRequest();
        Radio.send(buffer, count);
        count = 0;
    }

    public void write(int b) throws IOException {
        room();
        buffer[count++] = (byte) b;
    }

    public void write(byte[] b, int off, int len) throws IOException {
        Bounds.slice(off, len, b.length);
        for (int step; (step = Math.min(room(), len)) > 0; len -= step) {
            System.arraycopy(b, off, buffer, count, step);
            count += step;
            off += step;
        }
    }

    public void flush() throws IOException {
        if (closed) throw new IOException("the stream is closed");
        if (buffer != null) drain();
    }

    void finish() {
        if (buffer != null) drain();
        buffer = null;
    }

    public void close() {
        finish();
        closed = true;
    }
}
