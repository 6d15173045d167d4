package java.lang;

/**
 * Only the methods whose results IEEE 754 or integer arithmetic fix. The others promise the bits of one
 * particular C library, which the host's need not give.
 */
public final class StrictMath {
    public static final double E = Math.E;
    public static final double PI = Math.PI;

    private StrictMath() {}

    public static double sqrt(double x) {
        return Math.sqrt(x);
    }

    public static double floor(double x) {
        return Math.floor(x);
    }

    public static double ceil(double x) {
        return Math.ceil(x);
    }

    public static double rint(double x) {
        return Math.rint(x);
    }

    public static double IEEEremainder(double a, double b) {
        return Math.IEEEremainder(a, b);
    }

    public static double random() {
        return Math.random();
    }

    public static double toRadians(double degrees) {
        return Math.toRadians(degrees);
    }

    public static double toDegrees(double radians) {
        return Math.toDegrees(radians);
    }

    public static long round(double x) {
        return Math.round(x);
    }

    public static int round(float x) {
        return Math.round(x);
    }

    public static int toIntExact(long x) {
        return Math.toIntExact(x);
    }

    public static int addExact(int a, int b) {
        return Math.addExact(a, b);
    }

    public static int subtractExact(int a, int b) {
        return Math.subtractExact(a, b);
    }

    public static int multiplyExact(int a, int b) {
        return Math.multiplyExact(a, b);
    }

    public static long addExact(long a, long b) {
        return Math.addExact(a, b);
    }

    public static long subtractExact(long a, long b) {
        return Math.subtractExact(a, b);
    }

    public static long multiplyExact(long a, long b) {
        return Math.multiplyExact(a, b);
    }

    public static long multiplyExact(long a, int b) {
        return Math.multiplyExact(a, b);
    }

    public static long multiplyFull(int a, int b) {
        return Math.multiplyFull(a, b);
    }

    public static long multiplyHigh(long a, long b) {
        return Math.multiplyHigh(a, b);
    }

    public static long floorDiv(long a, int b) {
        return Math.floorDiv(a, b);
    }

    public static int floorMod(long a, int b) {
        return Math.floorMod(a, b);
    }

    public static int abs(int x) {
        return Math.abs(x);
    }

    public static int min(int a, int b) {
        return Math.min(a, b);
    }

    public static int max(int a, int b) {
        return Math.max(a, b);
    }

    public static int incrementExact(int x) {
        return Math.incrementExact(x);
    }

    public static int decrementExact(int x) {
        return Math.decrementExact(x);
    }

    public static int negateExact(int x) {
        return Math.negateExact(x);
    }

    public static int absExact(int x) {
        return Math.absExact(x);
    }

    public static int floorDiv(int a, int b) {
        return Math.floorDiv(a, b);
    }

    public static int floorMod(int a, int b) {
        return Math.floorMod(a, b);
    }

    public static long abs(long x) {
        return Math.abs(x);
    }

    public static long min(long a, long b) {
        return Math.min(a, b);
    }

    public static long max(long a, long b) {
        return Math.max(a, b);
    }

    public static long incrementExact(long x) {
        return Math.incrementExact(x);
    }

    public static long decrementExact(long x) {
        return Math.decrementExact(x);
    }

    public static long negateExact(long x) {
        return Math.negateExact(x);
    }

    public static long absExact(long x) {
        return Math.absExact(x);
    }

    public static long floorDiv(long a, long b) {
        return Math.floorDiv(a, b);
    }

    public static long floorMod(long a, long b) {
        return Math.floorMod(a, b);
    }

    public static float abs(float x) {
        return Math.abs(x);
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }

    public static float signum(float x) {
        return Math.signum(x);
    }

    public static float copySign(float magnitude, float sign) {
        return Math.copySign(magnitude, sign != sign ? 1 : sign);
    }

    public static int getExponent(float x) {
        return Math.getExponent(x);
    }

    public static float nextUp(float x) {
        return Math.nextUp(x);
    }

    public static float nextDown(float x) {
        return Math.nextDown(x);
    }

    public static float nextAfter(float x, double toward) {
        return Math.nextAfter(x, toward);
    }

    public static float ulp(float x) {
        return Math.ulp(x);
    }

    public static double abs(double x) {
        return Math.abs(x);
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }

    public static double signum(double x) {
        return Math.signum(x);
    }

    public static double copySign(double magnitude, double sign) {
        return Math.copySign(magnitude, sign != sign ? 1 : sign);
    }

    public static int getExponent(double x) {
        return Math.getExponent(x);
    }

    public static double nextUp(double x) {
        return Math.nextUp(x);
    }

    public static double nextDown(double x) {
        return Math.nextDown(x);
    }

    public static double nextAfter(double x, double toward) {
        return Math.nextAfter(x, toward);
    }

    public static double ulp(double x) {
        return Math.ulp(x);
    }

    public static float scalb(float x, int exponent) {
        return Math.scalb(x, exponent);
    }

    public static double scalb(double x, int exponent) {
        return Math.scalb(x, exponent);
    }
}
