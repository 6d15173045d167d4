package wkheap;

import java.util.Locale;

/**
 * What depends on a locale. Null stands for Locale.US, so that a program which names no locale makes none.
 */
public final class Locales {
    public static final int ZERO = 0, GROUPING = 1, DECIMAL = 2;

    /** The default locale, and those of the two categories. */
    public static Locale chosen, forFormats, forDisplay;

    private Locales() {}

    /** The first day of a week times 256, plus the fewest days in week one. It is 0 if only the JDK knows. */
    public static native int knownWeekRule(Locale locale);
    /** Whether there is a JDK whose names may differ from Java 17's. */
    public static native boolean hasNewerJdk();
    /** Changes case by a language's own rules. Returns null if it has none that apply. */
    public static native String changeCase(String text, String language, boolean upper);
    /** It is 0 if only the JDK knows. */
    private static native char knownSymbol(Locale locale, int which);

    public static char symbol(Locale locale, int which) {
        if (locale != null) {
            char known = knownSymbol(locale, which);
            return known != 0 ? known : Regions.of(locale).symbol(locale, which);
        }
        return which == ZERO ? '0' : which == GROUPING ? ',' : '.';
    }

    /** Rewrites the digits, commas and points of a number. */
    public static String localize(String number, Locale locale) {
        if (locale == null) return number;
        char[] chars = number.toCharArray();
        int shift = symbol(locale, ZERO) - '0';
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            if (c >= '0' && c <= '9') chars[i] += shift;
            if (c == ',' || c == '.') chars[i] = symbol(locale, c == ',' ? GROUPING : DECIMAL);
        }
        return new String(chars);
    }
}
