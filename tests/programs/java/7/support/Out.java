package support;

/** Output for the test programs. Tables of results are folded into a line a row, since printing is slow. */
public final class Out {
    private static long digest;

    private Out() {}

    public static void say(Object value) {
        System.out.println(value);
    }

    public static void thrown(String what, Throwable thrown) {
        say(what + ": " + thrown.getClass().getName());
    }

    public static void fold(long value) {
        digest = (digest ^ digest >>> 29) * 1000003 + value;
    }

    public static void fold(boolean value) {
        fold(value ? 1 : 2);
    }

    /** Every digit counts: a float that is held with too much precision shows when it is widened. */
    public static void fold(double value) {
        fold(Double.doubleToLongBits(value));
    }

    public static void row(String label) {
        say(label + " " + digest);
        digest = 0;
    }

    public static String bits(double value) {
        return Long.toString(Double.doubleToLongBits(value), 16);
    }
}
