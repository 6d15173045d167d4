package java.lang;

public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = -0x8000000000000000L;
    public static final long MAX_VALUE = 0x7FFFFFFFFFFFFFFFL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Long> TYPE = (Class<Long>) Class.primitive('J');
    private static final BoxCache CACHE = new BoxCache();

    private final long value;

    public Long(long value) {
        this.value = value;
    }

    public Long(String s) {
        value = parseLong(s);
    }

    public static Long valueOf(String s) {
        return valueOf(parseLong(s));
    }

    public byte byteValue() {
        return (byte) value;
    }

    public short shortValue() {
        return (short) value;
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return toString(value);
    }

    public int compareTo(Long other) {
        return compare(value, other.value);
    }

    public static long sum(long a, long b) {
        return a + b;
    }

    public static long max(long a, long b) {
        return Math.max(a, b);
    }

    public static long min(long a, long b) {
        return Math.min(a, b);
    }

    public static Long valueOf(long value) {
        if (value < -128 || value > 127) return new Long(value);
        Object box = CACHE.find((int) value);
        return (Long) (box != null ? box : CACHE.keep((int) value, new Long(value)));
    }

    public static Long valueOf(String s, int radix) {
        return valueOf(parseLong(s, radix));
    }

    public static long parseLong(String s) {
        return parseLong(s, 10);
    }

    public static long parseLong(String s, int radix) {
        return Digits.parse(s, radix, MAX_VALUE);
    }

    public static Long decode(String s) {
        return valueOf(Digits.decode(s, MAX_VALUE));
    }

    public boolean equals(Object other) {
        return other instanceof Long && ((Long) other).value == value;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(long value) {
        return (int) (value ^ value >>> 32);
    }

    public static int compare(long a, long b) {
        return a < b ? -1 : a == b ? 0 : 1;
    }

    public static String toString(long value) {
        char[] chars = new char[Digits.count(value)];
        Digits.write(value, chars, chars.length);
        return new String(chars, true);
    }

    public static String toString(long value, int radix) {
        return Digits.signed(value, radix);
    }

    public static String toHexString(long value) {
        return Digits.packed(value, 4);
    }

    public static String toOctalString(long value) {
        return Digits.packed(value, 3);
    }

    public static String toBinaryString(long value) {
        return Digits.packed(value, 1);
    }

    public static String toUnsignedString(long value) {
        return toUnsignedString(value, 10);
    }

    public static long parseUnsignedLong(String s) {
        return parseUnsignedLong(s, 10);
    }

    public static long parseLong(CharSequence text, int begin, int end, int radix) {
        return parseLong(text.subSequence(begin, end).toString(), radix);
    }

    public static int compareUnsigned(long a, long b) {
        return compare(a ^ MIN_VALUE, b ^ MIN_VALUE);
    }

    public static long remainderUnsigned(long a, long b) {
        return a - divideUnsigned(a, b) * b;
    }

    public static int signum(long value) {
        return compare(value, 0);
    }

    public static long highestOneBit(long value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static long lowestOneBit(long value) {
        return value & -value;
    }

    public static int numberOfTrailingZeros(long value) {
        return bitCount(~value & value - 1);
    }

    public static long rotateLeft(long value, int bits) {
        return value << bits | value >>> -bits;
    }

    public static long rotateRight(long value, int bits) {
        return value >>> bits | value << -bits;
    }

    public static String toUnsignedString(long value, int radix) {
        if (radix < 2 || radix > 36) radix = 10;
        if (value >= 0) return toString(value, radix);
        return toString(divideUnsigned(value, radix), radix)
                + Digits.symbol((int) remainderUnsigned(value, radix));
    }

    public static long parseUnsignedLong(String s, int radix) {
        return Digits.parseUnsigned(s, radix, -1, "long");
    }

    public static long divideUnsigned(long a, long b) {
        if (b < 0) return compareUnsigned(a, b) < 0 ? 0 : 1;
        // Halving brings a into the signed range, and leaves the quotient short by one at most.
        long quotient = (a >>> 1) / b << 1;
        return compareUnsigned(a - quotient * b, b) < 0 ? quotient : quotient + 1;
    }

    public static int bitCount(long value) {
        return Integer.bitCount((int) value) + Integer.bitCount((int) (value >> 32));
    }

    public static int numberOfLeadingZeros(long value) {
        int high = (int) (value >> 32);
        return high != 0 ? Integer.numberOfLeadingZeros(high)
                         : 32 + Integer.numberOfLeadingZeros((int) value);
    }

    public static long reverse(long value) {
        return (long) Integer.reverse((int) value) << 32 | Integer.reverse((int) (value >> 32)) & 0xFFFFFFFFL;
    }

    public static long reverseBytes(long value) {
        return (long) Integer.reverseBytes((int) value) << 32
                | Integer.reverseBytes((int) (value >> 32)) & 0xFFFFFFFFL;
    }

    public static Long getLong(String key) {
        return getLong(key, null);
    }

    public static Long getLong(String key, long otherwise) {
        return getLong(key, valueOf(otherwise));
    }

    public static Long getLong(String key, Long otherwise) {
        String text = key == null || key.isEmpty() ? null : System.getProperty(key);
        try {
            return text == null ? otherwise : decode(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }
}
