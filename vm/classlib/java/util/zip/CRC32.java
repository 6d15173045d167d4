package java.util.zip;

public class CRC32 implements Checksum {
    private static final int POLYNOMIAL = 0xEDB88320;
    /** Four bits a step: a table for eight would take 1 KiB of the heap. */
    private static final int[] STEPS = steps(POLYNOMIAL);

    private int remainder = -1;

    public CRC32() {}

    static int[] steps(int polynomial) {
        int[] steps = new int[16];
        for (int i = 0; i < steps.length; i++) {
            int bits = i;
            for (int bit = 0; bit < 4; bit++) bits = bits >>> 1 ^ (bits & 1) * polynomial;
            steps[i] = bits;
        }
        return steps;
    }

    private static int next(int bits, int b) {
        bits ^= b & 0xFF;
        bits = bits >>> 4 ^ STEPS[bits & 15];
        return bits >>> 4 ^ STEPS[bits & 15];
    }

    public void update(int b) {
        remainder = next(remainder, b);
    }

    public void update(byte[] b, int off, int len) {
        if (len > b.length - off || (off | len) < 0) throw new ArrayIndexOutOfBoundsException();
        int bits = remainder;
        for (int end = off + len; off < end; off++) bits = next(bits, b[off]);
        remainder = bits;
    }

    public long getValue() {
        return ~remainder & 0xFFFFFFFFL;
    }

    public void reset() {
        remainder = -1;
    }
}
