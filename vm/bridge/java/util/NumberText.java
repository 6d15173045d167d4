package java.util;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** The conversions of numbers that the core's Formatter has not got. */
final class NumberText {
    private static final int FRACTION_BITS = 52, FRACTION_DIGITS = 13, BIAS = 1023;

    private NumberText() {}

    static String decimal(Formatter formatter, char conversion, BigDecimal signed) {
        BigDecimal value = signed.abs();
        int places = formatter.precision < 0 ? 6 : formatter.precision;
        if (conversion == 'g') places = Math.max(places, 1) - 1;
        if (conversion != 'f') value = value.round(new MathContext(places + 1));
        int exponent = value.precision() - value.scale() - 1;
        if (conversion == 'g' && (value.signum() == 0 ? value.scale() == 0 : exponent >= -4 && exponent <= places)) {
            conversion = 'f';
            places -= exponent;
        }
        String end = "";
        if (conversion != 'f') {
            value = value.scaleByPowerOfTen(-exponent);
            end = (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
        }
        String digits = value.setScale(places, RoundingMode.HALF_UP).toPlainString();
        int point = places > 0 ? digits.indexOf('.') : digits.length();
        String fraction = places == 0 && formatter.has('#') ? "." : digits.substring(point);
        String body = formatter.group(digits.substring(0, point)) + fraction + end;
        return formatter.local(formatter.signed(signed.signum() < 0, "", body, true));
    }

    /** The value is finite. */
    static String hexadecimal(Formatter formatter, double value) {
        long bits = Double.doubleToLongBits(Math.abs(value));
        int field = (int) (bits >> FRACTION_BITS);
        long digits = bits & (1L << FRACTION_BITS) - 1 | (field > 0 ? 1L << FRACTION_BITS : 0);
        int exponent = bits == 0 ? 0 : Math.max(field, 1) - BIAS;
        int places = formatter.precision == 0 ? 1 : formatter.precision;
        if (bits != 0 && places > 0 && places < FRACTION_DIGITS) {
            for (; digits >> FRACTION_BITS == 0; exponent--) digits <<= 1;
            long unit = 1L << 4 * (FRACTION_DIGITS - places);
            // A tie goes to the even neighbour.
            digits = digits + unit / 2 - ((digits & unit) == 0 ? 1 : 0) & -unit;
            if (digits >> FRACTION_BITS > 1) {
                digits >>= 1;
                exponent++;
            }
        }
        StringBuilder text = new StringBuilder(Long.toHexString(digits | 1L << 60).substring(2)).insert(1, '.');
        while (text.length() > 3 && text.charAt(text.length() - 1) == '0') text.setLength(text.length() - 1);
        // The JDK counts the zeros before the number without those that the precision adds after it.
        String added = "0".repeat(Math.max(places + 2 - text.length(), 0));
        String whole = formatter.signed(Double.compare(value, 0) < 0, "0x", text + "p" + exponent, true);
        return whole.replace("p", added + 'p');
    }
}
