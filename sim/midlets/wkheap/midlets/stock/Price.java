package wkheap.midlets.stock;

/** Prices are whole numbers of ten-thousandths, since many phones have no floating point. */
final class Price {
    static final int UNKNOWN = Integer.MIN_VALUE;
    private static final int ONE = 10000;

    private Price() {
    }

    static int parse(String text) {
        text = text.trim();
        if (text.equals("N/A")) {
            return UNKNOWN;
        }
        boolean negative = text.startsWith("-");
        if (negative || text.startsWith("+")) {
            text = text.substring(1);
        }
        int point = text.indexOf('.');
        int value = Integer.parseInt(point < 0 ? text : text.substring(0, point)) * ONE;
        if (point >= 0) {
            value += Integer.parseInt((text.substring(point + 1) + "0000").substring(0, 4));
        }
        return negative ? -value : value;
    }

    /** With two decimals, or as many more as it has. */
    static String format(long value) {
        if (value == UNKNOWN) {
            return "N/A";
        }
        String decimals = Long.toString(ONE + Math.abs(value) % ONE).substring(1);
        while (decimals.length() > 2 && decimals.endsWith("0")) {
            decimals = decimals.substring(0, decimals.length() - 1);
        }
        return (value < 0 ? "-" : "") + Math.abs(value) / ONE + "." + decimals;
    }
}
