package support;

/** The operands at which arithmetic goes wrong. */
public final class Corners {
    private Corners() {}

    public static int[] ints() {
        return new int[] {0, 1, -1, 2, -2, 3, -7, 31, 32, 33, 64, 127, 128, -129, 32768, 65535, 46341, 16777217,
            0x12345678, 0x7FFFFFBF, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE + 1};
    }

    public static long[] longs() {
        return new long[] {0, 1, -1, 2, -7, 63, 64, 65, 0x7FFFFFFFL, 0x80000000L, -0x80000001L, 0xFFFFFFFFL,
            1L << 32, 3037000500L, (1L << 53) + 1, 0x123456789ABCDEF0L, Long.MAX_VALUE, Long.MIN_VALUE,
            Long.MIN_VALUE + 1};
    }

    public static float[] floats() {
        return new float[] {0f, -0f, 1f, -1f, 2f, 0.1f, 0.5f, -2.5f, 3f, 16777216f, 2147483520f, 2147483648f,
            -2147483904f, 9.223372E18f, 1e-20f, 1.17549435E-38f, Float.MIN_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE,
            Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, Float.NaN};
    }

    public static double[] doubles() {
        return new double[] {0.0, -0.0, 1.0, -1.0, 0.1, -0.9, -2.5, 3.0, 2147483647.5, -2147483648.9, 4294967296.0,
            9007199254740992.0, 9.223372036854775807E18, -9.3E18, 1e-200, 1e200, 2.2250738585072014E-308,
            Double.MIN_VALUE, Double.MAX_VALUE, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN};
    }
}
