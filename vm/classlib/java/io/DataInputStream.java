package java.io;

import wkheap.Bounds;

public class DataInputStream extends FilterInputStream implements DataInput {
    public DataInputStream(InputStream in) {
        super(in);
    }

    public final void readFully(byte[] b) throws IOException {
        readFully(b, 0, b.length);
    }

    public final void readFully(byte[] b, int off, int len) throws IOException {
        Bounds.slice(off, len, b.length);
        while (len > 0) {
            int got = in.read(b, off, len);
            if (got < 0) throw new EOFException();
            off += got;
            len -= got;
        }
    }

    public final int skipBytes(int n) throws IOException {
        int count = 0;
        while (count < n) {
            long step = in.skip(n - count);
            if (step <= 0) break;
            count += (int) step;
        }
        return count;
    }

    public final boolean readBoolean() throws IOException {
        return readUnsignedByte() != 0;
    }

    public final byte readByte() throws IOException {
        return (byte) readUnsignedByte();
    }

    public final int readUnsignedByte() throws IOException {
        int b = in.read();
        if (b < 0) throw new EOFException();
        return b;
    }

    public final short readShort() throws IOException {
        return (short) readUnsignedShort();
    }

    public final int readUnsignedShort() throws IOException {
        return readUnsignedByte() << 8 | readUnsignedByte();
    }

    public final char readChar() throws IOException {
        return (char) readUnsignedShort();
    }

    public final int readInt() throws IOException {
        return readUnsignedShort() << 16 | readUnsignedShort();
    }

    public final long readLong() throws IOException {
        return (long) readInt() << 32 | readInt() & 0xFFFFFFFFL;
    }

    public final float readFloat() throws IOException {
        return Float.intBitsToFloat(readInt());
    }

    public final double readDouble() throws IOException {
        return Double.longBitsToDouble(readLong());
    }

    public final String readUTF() throws IOException {
        return readUTF(this);
    }

    public static final String readUTF(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readUnsignedShort()];
        in.readFully(bytes);
        StringBuilder text = new StringBuilder(bytes.length);
        for (int i = 0; i < bytes.length;) {
            int c = bytes[i] & 0xFF;
            int end = i + (c < 0x80 ? 1 : c < 0xE0 ? 2 : 3);
            if (c >> 6 == 2 || c >= 0xF0)
                throw new UTFDataFormatException("malformed input around byte " + i);
            if (end > bytes.length)
                throw new UTFDataFormatException("malformed input: partial character at end");
            if (c >= 0x80) c &= 0x1F;
            while (++i < end) {
                if ((bytes[i] & 0xC0) != 0x80)
                    throw new UTFDataFormatException("malformed input around byte " + i);
                c = c << 6 | bytes[i] & 0x3F;
            }
            text.append((char) c);
        }
        return text.toString();
    }

    @Deprecated
    public final String readLine() throws IOException {
        int c = in.read();
        if (c < 0) return null;
        StringBuilder line = new StringBuilder();
        for (; c >= 0 && c != '\n' && c != '\r'; c = in.read()) line.append((char) c);
        if (c == '\r' && (c = in.read()) >= 0 && c != '\n') {
            if (!(in instanceof PushbackInputStream)) in = new PushbackInputStream(in);
            ((PushbackInputStream) in).unread(c);
        }
        return line.toString();
    }
}
