package java.util;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Encodes three bytes at a time, in lines if there is a separator. */
final class Base64Output extends FilterOutputStream {
    private final Base64.Encoder encoder;
    private final int width;
    private final byte[] separator;
    private byte[] group = new byte[3];
    private int count, column;

    Base64Output(OutputStream out, Base64.Encoder encoder, int width, byte[] separator) {
        super(Objects.requireNonNull(out));
        this.encoder = encoder;
        this.width = width;
        this.separator = separator;
    }

    public void write(int b) throws IOException {
        if (group == null) throw new IOException("Stream is closed");
        group[count++] = (byte) b;
        if (count == group.length) put(group);
    }

    private void put(byte[] bytes) throws IOException {
        if (separator != null && column == width) {
            out.write(separator);
            column = 0;
        }
        out.write(encoder.encode(bytes));
        column += 4;
        count = 0;
    }

    public void close() throws IOException {
        if (group == null) return;
        byte[] rest = Arrays.copyOf(group, count);
        group = null;
        if (count > 0) put(rest);
        out.close();
    }
}
