package java.lang;

import wkheap.Lacking;
import wkheap.bridge.JdkRelease;

/** Java 21 has these in Java. Before that they are in the JDK's C library, and numbered as in strict_math.py. */
final class StrictMathPatch {
    private static final boolean IN_JAVA = JdkRelease.number() >= 21;

    private static native boolean hasLibrary();
    private static native double call(int function, double x, double y);
    static native double own$sin(double x);
    static native double own$cos(double x);
    static native double own$tan(double x);
    static native double own$asin(double x);
    static native double own$acos(double x);
    static native double own$atan(double x);
    static native double own$atan2(double y, double x);
    static native double own$log(double x);
    static native double own$log10(double x);
    static native double own$log1p(double x);
    static native double own$expm1(double x);
    static native double own$sinh(double x);
    static native double own$cosh(double x);
    static native double own$tanh(double x);

    private static double inC(int function, double x, double y) {
        if (!hasLibrary()) throw new Lacking("StrictMath with a JDK before 21 whose libjava cannot be loaded");
        return call(function, x, y);
    }

    public static double sin(double x) {
        return IN_JAVA ? own$sin(x) : inC(0, x, 0);
    }

    public static double cos(double x) {
        return IN_JAVA ? own$cos(x) : inC(1, x, 0);
    }

    public static double tan(double x) {
        return IN_JAVA ? own$tan(x) : inC(2, x, 0);
    }

    public static double asin(double x) {
        return IN_JAVA ? own$asin(x) : inC(3, x, 0);
    }

    public static double acos(double x) {
        return IN_JAVA ? own$acos(x) : inC(4, x, 0);
    }

    public static double atan(double x) {
        return IN_JAVA ? own$atan(x) : inC(5, x, 0);
    }

    public static double atan2(double y, double x) {
        return IN_JAVA ? own$atan2(y, x) : inC(6, y, x);
    }

    public static double log(double x) {
        return IN_JAVA ? own$log(x) : inC(7, x, 0);
    }

    public static double log10(double x) {
        return IN_JAVA ? own$log10(x) : inC(8, x, 0);
    }

    public static double log1p(double x) {
        return IN_JAVA ? own$log1p(x) : inC(9, x, 0);
    }

    public static double expm1(double x) {
        return IN_JAVA ? own$expm1(x) : inC(10, x, 0);
    }

    public static double sinh(double x) {
        return IN_JAVA ? own$sinh(x) : inC(11, x, 0);
    }

    public static double cosh(double x) {
        return IN_JAVA ? own$cosh(x) : inC(12, x, 0);
    }

    public static double tanh(double x) {
        return IN_JAVA ? own$tanh(x) : inC(13, x, 0);
    }
}
