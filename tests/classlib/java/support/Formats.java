package support;

/** Format specifiers, legal and not, and values that mostly suit them. */
public final class Formats extends Draw {
    private static char conversion;

    private Formats() {}

    public static String specifier() {
        conversion = "bBcCdddeEffffgGhosSxX%nq".charAt(below(24));
        String index = below(8) == 0 ? oneOf("1$", "2$", "<") : "";
        String flags = coin()
            ? ""
            : oneOf("-", "#", "+", " ", "0", ",", "(", "0,", "+0", "-,", "(0", "#0", "-0", "+ ", "++");
        String width = coin() && flags.isEmpty() || below(6) == 0 ? "" : String.valueOf(between(1, 14));
        String precision = below(4) == 0 || "efgEG".indexOf(conversion) >= 0 && coin() ? "." + below(9) : "";
        return "[%" + index + flags + width + precision + conversion + ']';
    }

    public static Object value() {
        if (below(10) == 0 || "bBhsS".indexOf(conversion) >= 0)
            return oneOf(null, "text", 'c', true, 12, 1.5);
        if ("efgEG".indexOf(conversion) >= 0) return coin() ? (Object) aDouble() : (Object) (float) aDouble();
        if ("cC".indexOf(conversion) >= 0) return oneOf(aChar(), codePoint(), (byte) 65);
        return oneOf(
            anInt(), aLong(), (short) anInt(), (byte) anInt(), java.math.BigInteger.valueOf(aLong()));
    }
}
