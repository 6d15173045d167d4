package java.lang;

public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -0x8000;
    public static final short MAX_VALUE = 0x7FFF;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final Class<Short> TYPE = (Class<Short>) Class.primitive('S');
    private static final BoxCache CACHE = new BoxCache();

    private final short value;

    public Short(short value) {
        this.value = value;
    }

    public Short(String s) {
        value = parseShort(s);
    }

    public static Short valueOf(String s) {
        return valueOf(parseShort(s));
    }

    public byte byteValue() {
        return (byte) value;
    }

    public short shortValue() {
        return value;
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

    public int compareTo(Short other) {
        return compare(value, other.value);
    }

    public static Short valueOf(short value) {
        if (value < -128 || value > 127) return new Short(value);
        Object box = CACHE.find(value);
        return (Short) (box != null ? box : CACHE.keep(value, new Short(value)));
    }

    public static Short valueOf(String s, int radix) {
        return valueOf(parseShort(s, radix));
    }

    public static short parseShort(String s) {
        return parseShort(s, 10);
    }

    public static short parseShort(String s, int radix) {
        return (short) Digits.parseNarrow(s, radix, MAX_VALUE);
    }

    public static Short decode(String s) {
        return valueOf((short) Digits.decodeNarrow(s, MAX_VALUE));
    }

    public boolean equals(Object other) {
        return other instanceof Short && ((Short) other).value == value;
    }

    public int hashCode() {
        return value;
    }

    public static int hashCode(short value) {
        return value;
    }

    public static int compare(short a, short b) {
        return a - b;
    }

    public static long toUnsignedLong(short value) {
        return value & 0xFFFFL;
    }

    public static String toString(short value) {
        return Integer.toString(value);
    }

    public static int toUnsignedInt(short value) {
        return value & 0xFFFF;
    }

    public static int compareUnsigned(short a, short b) {
        return toUnsignedInt(a) - toUnsignedInt(b);
    }

    public static short reverseBytes(short value) {
        return (short) (value << 8 | value >> 8 & 0xFF);
    }
}
