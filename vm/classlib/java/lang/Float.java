package java.lang;

import wkheap.Text;

public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1 / 0f;
    public static final float NEGATIVE_INFINITY = -1 / 0f;
    public static final float NaN = 0 / 0f;
    public static final float MAX_VALUE = 0x1.fffffep127f;
    public static final float MIN_VALUE = 0x1p-149f;
    public static final float MIN_NORMAL = 0x1p-126f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final int SIZE = 32;
    public static final int BYTES = 4;
    public static final Class<Float> TYPE = (Class<Float>) Class.primitive('F');

    private final float value;

    public Float(float value) {
        this.value = value;
    }

    public Float(String s) {
        value = parseFloat(s);
    }

    public static Float valueOf(String s) {
        return valueOf(parseFloat(s));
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
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return toString(value);
    }

    public int compareTo(Float other) {
        return compare(value, other.value);
    }

    public static float sum(float a, float b) {
        return a + b;
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }

    public Float(double value) {
        this.value = (float) value;
    }

    public static native int floatToRawIntBits(float value);
    public static native float intBitsToFloat(int bits);

    public static int floatToIntBits(float value) {
        return value != value ? 0x7FC00000 : floatToRawIntBits(value);
    }

    public static Float valueOf(float value) {
        return new Float(value);
    }

    public static float parseFloat(String s) {
        String trimmed = s.trim();
        float value = Text.parseFloat(trimmed);
        if (value != value) Digits.requireNaN(trimmed);
        return value;
    }

    public static String toString(float value) {
        return Text.floatToString(value);
    }

    public boolean isNaN() {
        return value != value;
    }

    public static boolean isNaN(float value) {
        return value != value;
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static boolean isInfinite(float value) {
        return value > MAX_VALUE || value < -MAX_VALUE;
    }

    public static boolean isFinite(float value) {
        return value <= MAX_VALUE && value >= -MAX_VALUE;
    }

    public boolean equals(Object other) {
        return other instanceof Float && compare(((Float) other).value, value) == 0;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public static int hashCode(float value) {
        return Integer.hashCode(floatToIntBits(value));
    }

    /** As signed integers, the bits put -0.0 below 0.0 and NaN above everything. */
    public static int compare(float a, float b) {
        return a < b ? -1 : a > b ? 1 : Integer.compare(floatToIntBits(a), floatToIntBits(b));
    }
}
