package java.lang;

import java.util.Random;

public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;

    private static Random generator;

    private Math() {}

    public static native double sin(double x);
    public static native double cos(double x);
    public static native double tan(double x);
    public static native double asin(double x);
    public static native double acos(double x);
    public static native double atan(double x);
    public static native double sinh(double x);
    public static native double cosh(double x);
    public static native double tanh(double x);
    public static native double exp(double x);
    public static native double expm1(double x);
    public static native double log(double x);
    public static native double log10(double x);
    public static native double log1p(double x);
    public static native double sqrt(double x);
    public static native double cbrt(double x);
    public static native double floor(double x);
    public static native double ceil(double x);
    public static native double rint(double x);
    public static native double atan2(double a, double b);
    public static native double pow(double a, double b);
    public static native double hypot(double a, double b);
    public static native double IEEEremainder(double a, double b);

    public static synchronized double random() {
        if (generator == null) generator = new Random();
        return generator.nextDouble();
    }

    public static double toRadians(double degrees) {
        return degrees * (PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / PI);
    }

    public static long round(double x) {
        double below = floor(x);
        return (long) (x - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float x) {
        double below = floor(x);
        return (int) (x - below >= 0.5 ? below + 1 : below);
    }

    public static int toIntExact(long x) {
        if ((int) x != x) throw new ArithmeticException("integer overflow");
        return (int) x;
    }

    public static int addExact(int a, int b) {
        return toIntExact((long) a + b);
    }

    public static int subtractExact(int a, int b) {
        return toIntExact((long) a - b);
    }

    public static int multiplyExact(int a, int b) {
        return toIntExact((long) a * b);
    }

    private static long unlessOverflow(long result, boolean overflow) {
        if (overflow) throw new ArithmeticException("long overflow");
        return result;
    }

    public static long addExact(long a, long b) {
        return unlessOverflow(a + b, a + b < a != b < 0);
    }

    public static long subtractExact(long a, long b) {
        return unlessOverflow(a - b, a - b > a != b < 0);
    }

    public static long multiplyExact(long a, long b) {
        return unlessOverflow(a * b, multiplyHigh(a, b) != a * b >> 63);
    }

    public static long multiplyExact(long a, int b) {
        return multiplyExact(a, (long) b);
    }

    public static long multiplyFull(int a, int b) {
        return (long) a * b;
    }

    public static long multiplyHigh(long a, long b) {
        long aLow = a & 0xFFFFFFFFL;
        long bLow = b & 0xFFFFFFFFL;
        long first = (a >> 32) * bLow + (aLow * bLow >>> 32);
        long second = aLow * (b >> 32) + (first & 0xFFFFFFFFL);
        return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
    }

    public static long floorDiv(long a, int b) {
        return floorDiv(a, (long) b);
    }

    public static int floorMod(long a, int b) {
        return (int) floorMod(a, (long) b);
    }

    public static int abs(int x) {
        return x < 0 ? -x : x;
    }

    public static int min(int a, int b) {
        return a < b ? a : b;
    }

    public static int max(int a, int b) {
        return a > b ? a : b;
    }

    public static int incrementExact(int x) {
        return addExact(x, 1);
    }

    public static int decrementExact(int x) {
        return subtractExact(x, 1);
    }

    public static int negateExact(int x) {
        return subtractExact(0, x);
    }

    public static int absExact(int x) {
        return x < 0 ? negateExact(x) : x;
    }

    public static int floorDiv(int a, int b) {
        return (a ^ b) < 0 && a % b != 0 ? a / b - 1 : a / b;
    }

    public static int floorMod(int a, int b) {
        int rest = a % b;
        return rest != 0 && (rest ^ b) < 0 ? rest + b : rest;
    }

    public static long abs(long x) {
        return x < 0 ? -x : x;
    }

    public static long min(long a, long b) {
        return a < b ? a : b;
    }

    public static long max(long a, long b) {
        return a > b ? a : b;
    }

    public static long incrementExact(long x) {
        return addExact(x, 1);
    }

    public static long decrementExact(long x) {
        return subtractExact(x, 1);
    }

    public static long negateExact(long x) {
        return subtractExact(0, x);
    }

    public static long absExact(long x) {
        return x < 0 ? negateExact(x) : x;
    }

    public static long floorDiv(long a, long b) {
        return (a ^ b) < 0 && a % b != 0 ? a / b - 1 : a / b;
    }

    public static long floorMod(long a, long b) {
        long rest = a % b;
        return rest != 0 && (rest ^ b) < 0 ? rest + b : rest;
    }

    public static float abs(float x) {
        return x == 0 ? 0 : x < 0 ? -x : x;
    }

    public static float min(float a, float b) {
        if (a == b) return a == 0 && Float.floatToRawIntBits(a) < 0 ? a : b;
        return a < b || a != a ? a : b;
    }

    public static float max(float a, float b) {
        if (a == b) return a == 0 && Float.floatToRawIntBits(a) < 0 ? b : a;
        return a > b || a != a ? a : b;
    }

    public static float signum(float x) {
        return x > 0 ? 1 : x < 0 ? -1 : x;
    }

    public static float copySign(float magnitude, float sign) {
        return Float.floatToRawIntBits(sign) < 0 ? -abs(magnitude) : abs(magnitude);
    }

    public static int getExponent(float x) {
        return ((Float.floatToRawIntBits(x) >> 23) & 0xFF) - Float.MAX_EXPONENT;
    }

    public static float nextUp(float x) {
        if (x != x || x == Float.POSITIVE_INFINITY) return x;
        return x == 0 ? Float.MIN_VALUE : Float.intBitsToFloat(Float.floatToRawIntBits(x) + (x > 0 ? 1 : -1));
    }

    public static float nextDown(float x) {
        return -nextUp(-x);
    }

    public static float nextAfter(float x, double toward) {
        return toward > x ? nextUp(x) : toward < x ? nextDown(x) : x != x ? x : (float) toward;
    }

    public static float ulp(float x) {
        x = abs(x);
        if (x == Float.MAX_VALUE) return x - nextDown(x);
        return x > Float.MAX_VALUE ? x : nextUp(x) - x;
    }

    public static double abs(double x) {
        return x == 0 ? 0 : x < 0 ? -x : x;
    }

    public static double min(double a, double b) {
        if (a == b) return a == 0 && Double.doubleToRawLongBits(a) < 0 ? a : b;
        return a < b || a != a ? a : b;
    }

    public static double max(double a, double b) {
        if (a == b) return a == 0 && Double.doubleToRawLongBits(a) < 0 ? b : a;
        return a > b || a != a ? a : b;
    }

    public static double signum(double x) {
        return x > 0 ? 1 : x < 0 ? -1 : x;
    }

    public static double copySign(double magnitude, double sign) {
        return Double.doubleToRawLongBits(sign) < 0 ? -abs(magnitude) : abs(magnitude);
    }

    public static int getExponent(double x) {
        return ((int) (Double.doubleToRawLongBits(x) >> 52) & 0x7FF) - Double.MAX_EXPONENT;
    }

    public static double nextUp(double x) {
        if (x != x || x == Double.POSITIVE_INFINITY) return x;
        return x == 0 ? Double.MIN_VALUE
                      : Double.longBitsToDouble(Double.doubleToRawLongBits(x) + (x > 0 ? 1 : -1));
    }

    public static double nextDown(double x) {
        return -nextUp(-x);
    }

    public static double nextAfter(double x, double toward) {
        return toward > x ? nextUp(x) : toward < x ? nextDown(x) : x != x ? x : (double) toward;
    }

    public static double ulp(double x) {
        x = abs(x);
        if (x == Double.MAX_VALUE) return x - nextDown(x);
        return x > Double.MAX_VALUE ? x : nextUp(x) - x;
    }

    public static float scalb(float x, int exponent) {
        return (float) scalb((double) x, exponent);
    }

    /** Takes the small step first, so that only the last product can round. */
    public static double scalb(double x, int exponent) {
        exponent = max(-2200, min(2200, exponent));
        x *= Double.longBitsToDouble((long) (exponent % 512 + Double.MAX_EXPONENT) << 52);
        for (int steps = abs(exponent / 512); steps > 0; steps--) x *= exponent < 0 ? 0x1p-512 : 0x1p512;
        return x;
    }
}
