package java.lang.runtime;

/** What javac calls for a pattern of a primitive type: whether a conversion would keep the value. */
public final class ExactConversionsSupport {
    private ExactConversionsSupport() {}

    public static boolean isIntToByteExact(int value) {
        return (byte) value == value;
    }

    public static boolean isIntToShortExact(int value) {
        return (short) value == value;
    }

    public static boolean isIntToCharExact(int value) {
        return (char) value == value;
    }

    public static boolean isIntToFloatExact(int value) {
        return isDoubleToFloatExact(value);
    }

    public static boolean isLongToByteExact(long value) {
        return (byte) value == value;
    }

    public static boolean isLongToShortExact(long value) {
        return (short) value == value;
    }

    public static boolean isLongToCharExact(long value) {
        return (char) value == value;
    }

    public static boolean isLongToIntExact(long value) {
        return (int) value == value;
    }

    public static boolean isLongToFloatExact(long value) {
        return isLongToDoubleExact(value) && isDoubleToFloatExact(value);
    }

    public static boolean isLongToDoubleExact(long value) {
        double near = value;
        return near < 0x1p63 && (long) near == value;
    }

    public static boolean isFloatToByteExact(float value) {
        return isDoubleToByteExact(value);
    }

    public static boolean isFloatToShortExact(float value) {
        return isDoubleToShortExact(value);
    }

    public static boolean isFloatToCharExact(float value) {
        return isDoubleToCharExact(value);
    }

    public static boolean isFloatToIntExact(float value) {
        return isDoubleToIntExact(value);
    }

    public static boolean isFloatToLongExact(float value) {
        return isDoubleToLongExact(value);
    }

    public static boolean isDoubleToByteExact(double value) {
        return isDoubleToLongExact(value) && isLongToByteExact((long) value);
    }

    public static boolean isDoubleToShortExact(double value) {
        return isDoubleToLongExact(value) && isLongToShortExact((long) value);
    }

    public static boolean isDoubleToCharExact(double value) {
        return isDoubleToLongExact(value) && isLongToCharExact((long) value);
    }

    public static boolean isDoubleToIntExact(double value) {
        return isDoubleToLongExact(value) && isLongToIntExact((long) value);
    }

    /** Double.compare tells -0.0 from 0.0, and NaN from every number. */
    public static boolean isDoubleToLongExact(double value) {
        return value < 0x1p63 && Double.compare((long) value, value) == 0;
    }

    public static boolean isDoubleToFloatExact(double value) {
        return Double.compare((float) value, value) == 0;
    }
}
