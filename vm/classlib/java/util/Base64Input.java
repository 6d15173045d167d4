package java.util;

import java.io.IOException;
import java.io.InputStream;
import wkheap.Bounds;

/** Decodes four characters at a time, and ends with the first group that is short. */
final class Base64Input extends InputStream {
    private final InputStream in;
    private final Base64.Decoder decoder;
    private byte[] group = new byte[3];
    private int given = group.length;
    private boolean isClosed;

    Base64Input(InputStream in, Base64.Decoder decoder) {
        this.in = Objects.requireNonNull(in);
        this.decoder = decoder;
    }

    private void checkOpen() throws IOException {
        if (isClosed) throw new IOException("Stream is closed");
    }

    public int read() throws IOException {
        checkOpen();
        if (given == 3) {
            byte[] text = new byte[4];
            int count = 0;
            for (int c; count < text.length && (c = in.read()) >= 0; ) {
                if (!decoder.ignores(c)) text[count++] = (byte) c;
            }
            try {
                group = decoder.decode(Arrays.copyOf(text, count));
            } catch (IllegalArgumentException e) {
                throw new IOException(e.getMessage());
            }
            given = 0;
        }
        return given < group.length ? group[given++] & 0xFF : -1;
    }

    /** The inherited one would swallow an error after the first byte. */
    public int read(byte[] bytes, int off, int len) throws IOException {
        Bounds.slice(off, len, bytes.length);
        int count = 0;
        for (int b; count < len && (b = read()) >= 0; ) bytes[off + count++] = (byte) b;
        return count == 0 && len > 0 ? -1 : count;
    }

    public int available() throws IOException {
        checkOpen();
        return in.available();
    }

    public void close() throws IOException {
        if (isClosed) return;
        isClosed = true;
        in.close();
    }
}
