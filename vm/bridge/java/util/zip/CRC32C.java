package java.util.zip;

/** The JDK's has 8 KiB of tables, and reads arrays through Unsafe. */
public final class CRC32C implements Checksum {
    private static final int POLYNOMIAL = 0x82F63B78;
    private static final int[] STEPS = CRC32.steps(POLYNOMIAL);

    private int remainder = -1;

    public CRC32C() {}

    public void update(int b) {
        int bits = remainder ^ b & 0xFF;
        bits = bits >>> 4 ^ STEPS[bits & 15];
        remainder = bits >>> 4 ^ STEPS[bits & 15];
    }

    public void update(byte[] b, int off, int len) {
        if (len > b.length - off || (off | len) < 0) throw new ArrayIndexOutOfBoundsException();
        for (int end = off + len; off < end; off++) update(b[off]);
    }

    public long getValue() {
        return ~remainder & 0xFFFFFFFFL;
    }

    public void reset() {
        remainder = -1;
    }
}
