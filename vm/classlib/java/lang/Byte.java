package java.lang;

public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -0x80;
    public static final byte MAX_VALUE = 0x7F;
    public static final int SIZE = 8;
    public static final int BYTES = 1;
    public static final Class<Byte> TYPE = (Class<Byte>) Class.primitive('B');
    private static final BoxCache CACHE = new BoxCache();

    private final byte value;

    public Byte(byte value) {
        this.value = value;
    }

    public Byte(String s) {
        value = parseByte(s);
    }

    public static Byte valueOf(String s) {
        return valueOf(parseByte(s));
    }

    public byte byteValue() {
        return value;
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

    public int compareTo(Byte other) {
        return compare(value, other.value);
    }

    public static Byte valueOf(byte value) {
        Object box = CACHE.find(value);
        return (Byte) (box != null ? box : CACHE.keep(value, new Byte(value)));
    }

    public static Byte valueOf(String s, int radix) {
        return valueOf(parseByte(s, radix));
    }

    public static byte parseByte(String s) {
        return parseByte(s, 10);
    }

    public static byte parseByte(String s, int radix) {
        return (byte) Digits.parseNarrow(s, radix, MAX_VALUE);
    }

    public static Byte decode(String s) {
        return valueOf((byte) Digits.decodeNarrow(s, MAX_VALUE));
    }

    public boolean equals(Object other) {
        return other instanceof Byte && ((Byte) other).value == value;
    }

    public int hashCode() {
        return value;
    }

    public static int hashCode(byte value) {
        return value;
    }

    public static int compare(byte a, byte b) {
        return a - b;
    }

    public static long toUnsignedLong(byte value) {
        return value & 0xFFL;
    }

    public static String toString(byte value) {
        return Integer.toString(value);
    }

    public static int toUnsignedInt(byte value) {
        return value & 0xFF;
    }

    public static int compareUnsigned(byte a, byte b) {
        return toUnsignedInt(a) - toUnsignedInt(b);
    }
}
