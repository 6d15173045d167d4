package java.lang;

import wkheap.Text;

public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1 / 0d;
    public static final double NEGATIVE_INFINITY = -1 / 0d;
    public static final double NaN = 0 / 0d;
    public static final double MAX_VALUE = 0x1.fffffffffffffp1023;
    public static final double MIN_VALUE = 0x1p-1074;
    public static final double MIN_NORMAL = 0x1p-1022;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final int SIZE = 64;
    public static final int BYTES = 8;
    public static final Class<Double> TYPE = (Class<Double>) Class.primitive('D');

    private final double value;

    public Double(double value) {
        this.value = value;
    }

    public Double(String s) {
        value = parseDouble(s);
    }

    public static Double valueOf(String s) {
        return valueOf(parseDouble(s));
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
        return (long) value;
    }

    public float floatValue() {
        return (float) value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return toString(value);
    }

    public int compareTo(Double other) {
        return compare(value, other.value);
    }

    public static double sum(double a, double b) {
        return a + b;
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }

    public static native long doubleToRawLongBits(double value);
    public static native double longBitsToDouble(long bits);

    public static long doubleToLongBits(double value) {
        return value != value ? 0x7FF8000000000000L : doubleToRawLongBits(value);
    }

    public static Double valueOf(double value) {
        return new Double(value);
    }

    public static double parseDouble(String s) {
        String trimmed = s.trim();
        double value = Text.parseDouble(trimmed);
        if (value != value) Digits.requireNaN(trimmed);
        return value;
    }

    public static String toString(double value) {
        return Text.doubleToString(value);
    }

    public boolean isNaN() {
        return value != value;
    }

    public static boolean isNaN(double value) {
        return value != value;
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static boolean isInfinite(double value) {
        return value > MAX_VALUE || value < -MAX_VALUE;
    }

    public static boolean isFinite(double value) {
        return value <= MAX_VALUE && value >= -MAX_VALUE;
    }

    public boolean equals(Object other) {
        return other instanceof Double && compare(((Double) other).value, value) == 0;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    /** As signed integers, the bits put -0.0 below 0.0 and NaN above everything. */
    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }
}
