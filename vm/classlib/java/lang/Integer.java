package java.lang;

public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = -0x80000000;
    public static final int MAX_VALUE = 0x7FFFFFFF;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Integer> TYPE = (Class<Integer>) Class.primitive('I');
    private static final BoxCache CACHE = new BoxCache();

    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    public Integer(String s) {
        value = parseInt(s);
    }

    public static Integer valueOf(String s) {
        return valueOf(parseInt(s));
    }

    public byte byteValue() {
        return (byte) value;
    }

    public short shortValue() {
        return (short) value;
    }

    public int intValue() {
        return value;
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

    public int compareTo(Integer other) {
        return compare(value, other.value);
    }

    public static int sum(int a, int b) {
        return a + b;
    }

    public static int max(int a, int b) {
        return Math.max(a, b);
    }

    public static int min(int a, int b) {
        return Math.min(a, b);
    }

    public static Integer valueOf(int value) {
        if (value < -128 || value > 127) return new Integer(value);
        Object box = CACHE.find(value);
        return (Integer) (box != null ? box : CACHE.keep(value, new Integer(value)));
    }

    public static Integer valueOf(String s, int radix) {
        return valueOf(parseInt(s, radix));
    }

    public static int parseInt(String s) {
        return parseInt(s, 10);
    }

    public static int parseInt(String s, int radix) {
        return (int) Digits.parse(s, radix, MAX_VALUE);
    }

    public static Integer decode(String s) {
        return valueOf((int) Digits.decode(s, MAX_VALUE));
    }

    public boolean equals(Object other) {
        return other instanceof Integer && ((Integer) other).value == value;
    }

    public int hashCode() {
        return value;
    }

    public static int hashCode(int value) {
        return value;
    }

    public static int compare(int a, int b) {
        return a < b ? -1 : a == b ? 0 : 1;
    }

    public static long toUnsignedLong(int value) {
        return value & 0xFFFFFFFFL;
    }

    public static String toString(int value) {
        char[] chars = new char[Digits.count(value)];
        Digits.write(value, chars, chars.length);
        return new String(chars, true);
    }

    public static String toString(int value, int radix) {
        return Digits.signed(value, radix);
    }

    public static String toHexString(int value) {
        return Digits.packed(toUnsignedLong(value), 4);
    }

    public static String toOctalString(int value) {
        return Digits.packed(toUnsignedLong(value), 3);
    }

    public static String toBinaryString(int value) {
        return Digits.packed(toUnsignedLong(value), 1);
    }

    public static String toUnsignedString(int value) {
        return toUnsignedString(value, 10);
    }

    public static int parseUnsignedInt(String s) {
        return parseUnsignedInt(s, 10);
    }

    public static int parseInt(CharSequence text, int begin, int end, int radix) {
        return parseInt(text.subSequence(begin, end).toString(), radix);
    }

    public static int compareUnsigned(int a, int b) {
        return compare(a ^ MIN_VALUE, b ^ MIN_VALUE);
    }

    public static int remainderUnsigned(int a, int b) {
        return a - divideUnsigned(a, b) * b;
    }

    public static int signum(int value) {
        return compare(value, 0);
    }

    public static int highestOneBit(int value) {
        return value == 0 ? 0 : MIN_VALUE >>> numberOfLeadingZeros(value);
    }

    public static int lowestOneBit(int value) {
        return value & -value;
    }

    public static int numberOfTrailingZeros(int value) {
        return bitCount(~value & value - 1);
    }

    public static int rotateLeft(int value, int bits) {
        return value << bits | value >>> -bits;
    }

    public static int rotateRight(int value, int bits) {
        return value >>> bits | value << -bits;
    }

    public static String toUnsignedString(int value, int radix) {
        return Digits.signed(toUnsignedLong(value), radix);
    }

    public static int parseUnsignedInt(String s, int radix) {
        return (int) Digits.parseUnsigned(s, radix, 0xFFFFFFFFL, "int");
    }

    public static int divideUnsigned(int a, int b) {
        return (int) (toUnsignedLong(a) / toUnsignedLong(b));
    }

    public static int bitCount(int value) {
        int pairs = (value & 0x55555555) + (value >>> 1 & 0x55555555);
        int nibbles = (pairs & 0x33333333) + (pairs >>> 2 & 0x33333333);
        return (nibbles + (nibbles >>> 4) & 0x0F0F0F0F) * 0x01010101 >>> 24;
    }

    public static int numberOfLeadingZeros(int value) {
        int zeros = 32;
        for (int step = 16; step > 0; step >>= 1) {
            if (value >>> step != 0) {
                value >>>= step;
                zeros -= step;
            }
        }
        return zeros - value;
    }

    public static int reverse(int value) {
        int result = 0;
        for (int i = 0; i < 32; i++) result = result << 1 | value >> i & 1;
        return result;
    }

    public static int reverseBytes(int value) {
        return rotateLeft(value & 0xFF00FF00, 8) | rotateRight(value & 0x00FF00FF, 8);
    }

    public static Integer getInteger(String key) {
        return getInteger(key, null);
    }

    public static Integer getInteger(String key, int otherwise) {
        return getInteger(key, valueOf(otherwise));
    }

    public static Integer getInteger(String key, Integer otherwise) {
        String text = key == null || key.isEmpty() ? null : System.getProperty(key);
        try {
            return text == null ? otherwise : decode(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }
}
