package support;

import java.math.BigInteger;
import java.util.*;

/** Seeded arguments, with many corners among them. It has its own generator, since Random is under test. */
public class Draw {
    private static long state;

    private static final int[] INTS = {0, 1, -1, 2, 7, 10, 31, 32, 127, 128, -128, -129, 255, 32767, -32768,
        65535, 46341, Integer.MAX_VALUE, Integer.MIN_VALUE};
    private static final long[] LONGS = {
        0, 1, -1, 2, 10, 1L << 31, 1L << 32, -1L << 32, 3037000500L, Long.MAX_VALUE, Long.MIN_VALUE};
    private static final double[] DOUBLES = {0, -0.0, 1, -1, 0.5, -0.5, 1.5, 2.5, -2.5, 2, 3, 0.1,
        0.49999999999999994, 1e7, 1e-3, 9.995, 1e23, 1e300, 4503599627370497.0, Double.MIN_VALUE,
        Double.MIN_NORMAL, Double.MAX_VALUE, Float.MIN_VALUE, Float.MAX_VALUE, Double.NaN,
        Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
    private static final String CHARS =
        "azAZ09_$ \t\n\0\37\177-+.\u0085\u00a0\u00aa\u00b2\u00b5\u00bd\u00df\u00e9\u00ff\u0130\u0131\u01c5\u0301\u03a3\u0661\u2003\u2028\u200b\u2167\u4e2d\uff21\uff3b\uff5a\uffff\ud83d\ude00";
    private static final String[] WORDS = {"", "a", "b", "ab", "A", "aba", " ", ",", "\t\n", "Stra\u00dfe",
        "\u00c9", "\ud83d\ude00", "\ud801\udc00", "\ud801\udc28", "\ud83d", "\u2003"};
    private static final String[] NUMERALS = {"", "0", "-0", "+7", "-", "+", "12", "127", "128", "-128",
        "-129", "32768", "2147483647", "2147483648", "-2147483648", "4294967295", "4294967296",
        "9223372036854775807", "9223372036854775808", "-9223372036854775808", "18446744073709551615",
        "18446744073709551616", "0x1F", "-0X80", "#ff", "017", "08", "0x", "0x-1", "zz", " 1", "1_0",
        "\u0661\u0662", "1.5", "1e3", ".5f", "5.D", "1e", "0x1.8p1", "1e400", "4.9e-324", "NaN", "-Infinity",
        "nan", "true", "TRUE", null};

    protected Draw() {}

    public static void seed(long seed) {
        state = seed * 0x9E3779B97F4A7C15L;
    }

    public static int bits() {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) (state >> 32);
    }

    public static int below(int bound) {
        return (bits() >>> 1) % bound;
    }

    public static int between(int least, int most) {
        return least + below(most - least + 1);
    }

    public static boolean coin() {
        return bits() < 0;
    }

    @SafeVarargs
    public static <T> T oneOf(T... choices) {
        return choices[below(choices.length)];
    }

    /** Mostly inside a short sequence, and sometimes just or far outside it. */
    public static int index() {
        return below(12) == 0 ? oneOf(-1, -1, 40, Integer.MIN_VALUE) : below(below(9) + 1);
    }

    public static int anInt() {
        return coin() ? INTS[below(INTS.length)] : bits() >> below(32);
    }

    public static long aLong() {
        return coin() ? LONGS[below(LONGS.length)] : ((long) bits() << 32 ^ bits()) >> below(64);
    }

    public static double aDouble() {
        if (coin()) return DOUBLES[below(DOUBLES.length)];
        return below(3) == 0 ? Double.longBitsToDouble((long) bits() << 32 ^ bits()) : anInt() / 1000.0;
    }

    /** Words that are nearly full or empty bring out the carries, and the wrong guesses in a division. */
    public static BigInteger big() {
        BigInteger value = BigInteger.ZERO;
        for (int n = below(5); n > 0; n--)
            value = value.shiftLeft(32).or(BigInteger.valueOf(anInt() & 0xFFFFFFFFL));
        return coin() ? value : value.negate();
    }

    public static char aChar() {
        return CHARS.charAt(below(CHARS.length()));
    }

    public static int codePoint() {
        return below(4) > 0 ? aChar() : oneOf(-1, 0x10400, 0x10428, 0x1F600, 0x1D7CE, 0x110000);
    }

    public static int radix() {
        return oneOf(10, 10, 16, 2, 8, 36, 1, 37);
    }

    public static String word() {
        return WORDS[below(below(WORDS.length) + 1)];
    }

    public static String text() {
        StringBuilder text = new StringBuilder();
        for (int n = below(9); n > 0; n--) text.append(word());
        return text.toString();
    }

    public static String lines() {
        return text().replace("b", "\r\n").replace("A", "\r") + '\n' + text();
    }

    public static String numeral() {
        return below(4) > 0 ? oneOf(NUMERALS) : String.valueOf(aLong());
    }

    public static String encoding() {
        return oneOf("UTF-8", "utf8", "ISO-8859-1", "US-ASCII", "UTF-16", "UTF-16BE", "UTF-16LE");
    }

    /** Rich in the starts and continuations of UTF-8 and UTF-16 sequences. */
    public static byte[] bytes() {
        byte[] bytes = new byte[below(14)];
        for (int i = 0; i < bytes.length; i++)
            bytes[i] =
                (byte) "\0\0\1\2ab\n\r\u0080\u009f\u00a0\u00bf\u00c0\u00c3\u00d8\u00dc\u00e0\u00e2\u00ed\u00f0\u00f4\u00fe\u00ff"
                    .charAt(below(23));
        return bytes;
    }

    /** Multiples of 16 share buckets, and those of 65536 show how a hash is spread. */
    public static Integer item() {
        return below(4) > 0 ? below(12) : below(4) * 16 + below(2) * 65536;
    }

    public static Integer itemOrNull() {
        return below(12) == 0 ? null : item();
    }

    public static List<Integer> items() {
        List<Integer> items = new ArrayList<>();
        for (int n = below(11); n > 0; n--) items.add(item());
        return items;
    }

    public static Map<Integer, Integer> pairs() {
        Map<Integer, Integer> pairs = new LinkedHashMap<>();
        for (int n = below(14); n > 0; n--) pairs.put(item(), below(5));
        return pairs;
    }

    /** One of them has ties, which show whether a sort is stable. */
    public static Comparator<Integer> order() {
        return oneOf(null, Comparator.<Integer>reverseOrder(), (a, b) -> a / 3 - b / 3);
    }

    public static int hash(Object value) {
        return value == null ? 5 : value.hashCode() & 0xFFFF;
    }

    /** What a function that is passed to the library returns. */
    public static Integer mix(Object a, Object b) {
        int mixed = (hash(a) * 3 + hash(b)) % 11;
        return mixed == 0 ? null : mixed;
    }

    public static int[] ints() {
        int[] array = new int[below(14)];
        for (int i = 0; i < array.length; i++) array[i] = coin() ? below(4) : anInt();
        return array;
    }

    public static long[] longs() {
        long[] array = new long[below(14)];
        for (int i = 0; i < array.length; i++) array[i] = coin() ? below(4) : aLong();
        return array;
    }

    public static short[] shorts() {
        short[] array = new short[below(14)];
        for (int i = 0; i < array.length; i++) array[i] = (short) anInt();
        return array;
    }

    public static float[] floats() {
        float[] array = new float[below(14)];
        for (int i = 0; i < array.length; i++) array[i] = (float) aDouble();
        return array;
    }

    public static double[] doubles() {
        double[] array = new double[below(14)];
        for (int i = 0; i < array.length; i++) array[i] = aDouble();
        return array;
    }

    public static boolean[] booleans() {
        boolean[] array = new boolean[below(14)];
        for (int i = 0; i < array.length; i++) array[i] = coin();
        return array;
    }
}
