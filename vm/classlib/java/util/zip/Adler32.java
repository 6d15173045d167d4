package java.util.zip;

public class Adler32 implements Checksum {
    private static final int MODULUS = 65521;

    private int sums = 1;

    public Adler32() {}

    private static int next(int sums, int b) {
        int low = ((sums & 0xFFFF) + (b & 0xFF)) % MODULUS;
        return ((sums >>> 16) + low) % MODULUS << 16 | low;
    }

    public void update(int b) {
        sums = next(sums, b);
    }

    public void update(byte[] b, int off, int len) {
        if (len > b.length - off || (off | len) < 0) throw new ArrayIndexOutOfBoundsException();
        int both = sums;
        for (int end = off + len; off < end; off++) both = next(both, b[off]);
        sums = both;
    }

    public long getValue() {
        return sums & 0xFFFFFFFFL;
    }

    public void reset() {
        sums = 1;
    }
}
