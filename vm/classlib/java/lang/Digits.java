package java.lang;

/** Whole numbers to and from text. Sums are kept negative, where the range is one larger. */
final class Digits {
    private Digits() {}

    /** The length in decimal, with the sign. */
    static int count(int value) {
        int count = value < 0 ? 2 : 1;
        while ((value /= 10) != 0) count++;
        return count;
    }

    static int count(long value) {
        int count = value < 0 ? 2 : 1;
        while ((value /= 10) != 0) count++;
        return count;
    }

    /** Writes decimal digits that stop just before end. */
    static void write(int value, char[] chars, int end) {
        int rest = value < 0 ? value : -value;
        do {
            chars[--end] = (char) ('0' - rest % 10);
            rest /= 10;
        } while (rest != 0);
        if (value < 0) chars[end - 1] = '-';
    }

    static void write(long value, char[] chars, int end) {
        long rest = value < 0 ? value : -value;
        do {
            chars[--end] = (char) ('0' - rest % 10);
            rest /= 10;
        } while (rest != 0);
        if (value < 0) chars[end - 1] = '-';
    }

    static String signed(long value, int radix) {
        if (radix < 2 || radix > 36) radix = 10;
        int count = value < 0 ? 2 : 1;
        for (long rest = value / radix; rest != 0; rest /= radix) count++;
        char[] chars = new char[count];
        long rest = value < 0 ? value : -value;
        do {
            chars[--count] = symbol((int) -(rest % radix));
            rest /= radix;
        } while (rest != 0);
        if (value < 0) chars[0] = '-';
        return new String(chars, true);
    }

    /** Unsigned, in a radix of 2 to the power of bits. */
    static String packed(long value, int bits) {
        int count = 1;
        for (long rest = value >>> bits; rest != 0; rest >>>= bits) count++;
        char[] chars = new char[count];
        for (; count > 0; value >>>= bits) chars[--count] = symbol((int) value & (1 << bits) - 1);
        return new String(chars, true);
    }

    static char symbol(int digit) {
        return (char) (digit < 10 ? '0' + digit : 'a' - 10 + digit);
    }

    static NumberFormatException malformed(String s, int radix) {
        return new NumberFormatException(
                "For input string: \"" + s + (radix == 10 ? "\"" : "\" under radix " + radix));
    }

    private static void checkArguments(String s, int radix) {
        if (s == null) throw new NumberFormatException("Cannot parse null string");
        if (radix < 2) throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        if (radix > 36)
            throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
    }

    /** Accepts values from -max - 1 to max. */
    static long parse(String s, int radix, long max) {
        checkArguments(s, radix);
        char[] chars = s.value;
        boolean negative = chars.length > 0 && chars[0] == '-';
        int i = negative || chars.length > 0 && chars[0] == '+' ? 1 : 0;
        if (i == chars.length) throw malformed(s, radix);
        long least = negative ? -max - 1 : -max;
        long leastBeforeShift = least / radix;
        long sum = 0;
        for (; i < chars.length; i++) {
            int digit = chars[i] - '0';
            if (digit < 0 || digit > 9) digit = Character.digit((int) chars[i], radix);
            if (digit < 0 || digit >= radix || sum < leastBeforeShift || sum * radix < least + digit) {
                throw malformed(s, radix);
            }
            sum = sum * radix - digit;
        }
        return negative ? sum : -sum;
    }

    /** For byte and short, whose range errors have a message of their own. */
    static int parseNarrow(String s, int radix, int max) {
        int value = (int) parse(s, radix, Integer.MAX_VALUE);
        if (value > max || value < -max - 1) {
            throw new NumberFormatException("Value out of range. Value:\"" + s + "\" Radix:" + radix);
        }
        return value;
    }

    static long parseUnsigned(String s, int radix, long max, String type) {
        checkArguments(s, radix);
        if (s.startsWith("-"))
            throw new NumberFormatException("Illegal leading minus sign on unsigned string " + s + '.');
        int i = s.startsWith("+") ? 1 : 0;
        if (i == s.length()) throw malformed(s, radix);
        long sum = 0;
        for (; i < s.length(); i++) {
            int digit = Character.digit(s.charAt(i), radix);
            if (digit < 0) throw malformed(s, radix);
            if (Long.compareUnsigned(sum, Long.divideUnsigned(max - digit, radix)) > 0) {
                throw new NumberFormatException(
                        "String value " + s + " exceeds range of unsigned " + type + '.');
            }
            sum = sum * radix + digit;
        }
        return sum;
    }

    /** Takes the radix from a prefix: 0x, # or 0. */
    static long decode(String s, long max) {
        if (s.isEmpty()) throw new NumberFormatException("Zero length string");
        boolean negative = s.charAt(0) == '-';
        int i = negative || s.charAt(0) == '+' ? 1 : 0;
        int radix = 10;
        if (s.regionMatches(true, i, "0x", 0, 2)) {
            radix = 16;
            i += 2;
        } else if (s.startsWith("#", i)) {
            radix = 16;
            i++;
        } else if (s.startsWith("0", i) && s.length() > i + 1) {
            radix = 8;
            i++;
        }
        if (s.startsWith("-", i) || s.startsWith("+", i))
            throw new NumberFormatException("Sign character in wrong position");
        return parse(negative ? "-".concat(s.substring(i)) : s.substring(i), radix, max);
    }

    static int decodeNarrow(String s, int max) {
        int value = (int) decode(s, Integer.MAX_VALUE);
        if (value > max || value < -max - 1)
            throw new NumberFormatException("Value " + value + " out of range from input " + s);
        return value;
    }

    /** The natives answer NaN both for "NaN" and for what they cannot read. This tells the two apart. */
    static void requireNaN(String trimmed) {
        if (trimmed.isEmpty()) throw new NumberFormatException("empty String");
        if (!trimmed.equals("NaN") && !trimmed.equals("+NaN") && !trimmed.equals("-NaN"))
            throw malformed(trimmed, 10);
    }
}
