package wkheap;

import java.io.OutputStream;

/** Standard output or standard error. The host does the buffering. */
public final class ConsoleOutput extends OutputStream {
    public final int stream;

    public ConsoleOutput(int stream) {
        this.stream = stream;
    }

    public void write(int b) {
        Native.writeByte(stream, b & 0xFF);
    }

    public void write(byte[] b, int off, int len) {
        Bounds.slice(off, len, b.length);
        Native.write(stream, b, off, len);
    }
}
