package java.io;

public class DataOutputStream extends FilterOutputStream implements DataOutput {
    protected int written;

    public DataOutputStream(OutputStream out) {
        super(out);
    }

    private void put(int value, int count) throws IOException {
        for (int shift = 8 * count - 8; shift >= 0; shift -= 8) out.write(value >> shift & 0xFF);
        written += count;
    }

    private static int utfBytes(char c) {
        return c >= 0x800 ? 3 : c >= 0x80 || c == 0 ? 2 : 1;
    }

    public final int size() {
        return written;
    }

    public void write(int b) throws IOException {
        out.write(b);
        written++;
    }

    public void write(byte[] b, int off, int len) throws IOException {
        out.write(b, off, len);
        written += len;
    }

    public final void writeBoolean(boolean value) throws IOException {
        put(value ? 1 : 0, 1);
    }

    public final void writeByte(int value) throws IOException {
        put(value, 1);
    }

    public final void writeShort(int value) throws IOException {
        put(value, 2);
    }

    public final void writeChar(int value) throws IOException {
        put(value, 2);
    }

    public final void writeInt(int value) throws IOException {
        put(value, 4);
    }

    public final void writeLong(long value) throws IOException {
        put((int) (value >> 32), 4);
        put((int) value, 4);
    }

    public final void writeFloat(float value) throws IOException {
        writeInt(Float.floatToIntBits(value));
    }

    public final void writeDouble(double value) throws IOException {
        writeLong(Double.doubleToLongBits(value));
    }

    public final void writeBytes(String s) throws IOException {
        for (int i = 0; i < s.length(); i++) put(s.charAt(i), 1);
    }

    public final void writeChars(String s) throws IOException {
        for (int i = 0; i < s.length(); i++) put(s.charAt(i), 2);
    }

    public final void writeUTF(String s) throws IOException {
        int size = 0;
        for (int i = 0; i < s.length(); i++) size += utfBytes(s.charAt(i));
        if (size > 0xFFFF) throw new UTFDataFormatException("encoded string too long: " + size + " bytes");
        put(size, 2);
        for (int i = 0; i < s.length(); i++) {
            char c = s.charAt(i);
            int count = utfBytes(c);
            put(count == 1 ? c
                           : (count == 2 ? 0xC080 : 0xE08080) | c >> 12 << 16 | (c & 0xFC0) << 2 | c & 0x3F,
                    count);
        }
    }
}
