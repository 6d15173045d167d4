package wkheap;

/** Conversions that need big numbers or Unicode's tables, which a device would keep in ROM. */
public final class Text {
    private Text() {}

    public static native String doubleToString(double value);
    public static native String floatToString(float value);
    /** Returns NaN unless the text is a Java floating-point literal or a signed "Infinity". */
    public static native double parseDouble(String text);
    public static native float parseFloat(String text);
    /** The general category, numbered as in Character. */
    public static native int category(int codePoint);
    /** The value of a decimal digit of any script, or -1. */
    public static native int decimalDigit(int codePoint);
    /** -2 for a fraction or a number too large, and -1 for what is no number. */
    public static native int numericValue(int codePoint);

    /** 1 for lower case, 2 for upper case, otherwise 0. */
    public static native int letterCase(int codePoint);
    /** Whether it has a case, or is a mark such as a vowel sign. */
    public static native boolean isOtherAlphabetic(int codePoint);
    public static native int upperCodePoint(int codePoint);
    public static native int lowerCodePoint(int codePoint);
    public static native int titleCodePoint(int codePoint);
    /** Full case mapping, which may change the length. */
    public static native String upperString(String text);
    public static native String lowerString(String text);

    /** The bridge's java.util.regex.JdkProperties, or null if there is no JDK. */
    public static native Object jdkProperties();
}
