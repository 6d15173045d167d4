package java.util;

import static java.util.Calendar.*;

import wkheap.Lacking;
import wkheap.Locales;

/** The conversions that follow %t in a format. */
final class DateText {
    static final String CONVERSIONS = "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc";

    private final Calendar calendar;
    private final Locale locale;

    DateText(Calendar calendar, Locale locale) {
        this.calendar = calendar;
        this.locale = locale;
    }

    /** Each letter is a conversion, and the rest stands for itself. */
    String expand(String pattern) {
        StringBuilder text = new StringBuilder(32);
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (c >= 'A') {
                text.append(convert(c));
            } else {
                text.append(c);
            }
        }
        return text.toString();
    }

    private String number(long value, int digits) {
        String text = Long.toString(value);
        return Locales.localize(
                text.length() < digits ? "0".repeat(digits - text.length()).concat(text) : text, locale);
    }

    private boolean isAmerican() {
        return locale == null || locale.equals(Locale.US) || locale.equals(Locale.ENGLISH);
    }

    /** Three English-speaking countries shorten the names in ways of their own. */
    private boolean hasUsualNames() {
        String country = locale.getCountry();
        return locale.equals(Locale.ROOT) || locale.getLanguage().equals("en") && !country.equals("AU")
                && !country.equals("CA") && !country.equals("IE");
    }

    private String name(String names, int index, boolean whole) {
        if (!isAmerican()) {
            if (!hasUsualNames())
                throw new Lacking("the names of days and months in the locale '" + locale + '\'');
            whole &= !locale.equals(Locale.ROOT);
        }
        int start = 0;
        for (; index > 0; index--) start = names.indexOf(' ', start) + 1;
        int end = names.indexOf(' ', start);
        return names.substring(start, whole ? end : Math.min(start + 3, end));
    }

    String convert(char conversion) {
        switch (conversion) {
            case 'H':
            case 'k':
                return number(calendar.get(HOUR_OF_DAY), conversion == 'H' ? 2 : 1);
            case 'I':
            case 'l':
                return number((calendar.get(HOUR) + 11) % 12 + 1, conversion == 'I' ? 2 : 1);
            case 'M':
                return number(calendar.get(MINUTE), 2);
            case 'S':
                return number(calendar.get(SECOND), 2);
            case 'L':
                return number(calendar.get(MILLISECOND), 3);
            case 'N':
                return number(calendar.get(MILLISECOND) * 1000000, 9);
            case 'p':
                return name("am pm ", calendar.get(AM_PM), true);
            case 'z':
                int minutes = (calendar.get(ZONE_OFFSET) + calendar.get(DST_OFFSET)) / 60000;
                return (minutes < 0 ? "-" : "+")
                        .concat(number(Math.abs(minutes / 60 * 100 + minutes % 60), 4));
            case 'Z':
                if (!isAmerican()) throw new Lacking("the names of zones in the locale '" + locale + '\'');
                return calendar.getTimeZone().abbreviation(calendar.getTimeInMillis());
            case 's':
                return number(calendar.getTimeInMillis() / 1000, 1);
            case 'Q':
                return number(calendar.getTimeInMillis(), 1);
            case 'B':
                return name(
                        "January February March April May June July August September October November December ",
                        calendar.get(MONTH), true);
            case 'b':
            case 'h':
                if (calendar.get(MONTH) == SEPTEMBER && Locale.UK.equals(locale)) return "Sept";
                return name("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec ", calendar.get(MONTH), false);
            case 'A':
                return name("Sunday Monday Tuesday Wednesday Thursday Friday Saturday ",
                        calendar.get(DAY_OF_WEEK) - SUNDAY, true);
            case 'a':
                return name("Sun Mon Tue Wed Thu Fri Sat ", calendar.get(DAY_OF_WEEK) - SUNDAY, false);
            case 'C':
                return number(calendar.get(YEAR) / 100, 2);
            case 'Y':
                return number(calendar.get(YEAR), 4);
            case 'y':
                return number(calendar.get(YEAR) % 100, 2);
            case 'j':
                return number(calendar.get(DAY_OF_YEAR), 3);
            case 'm':
                return number(calendar.get(MONTH) + 1, 2);
            case 'd':
            case 'e':
                return number(calendar.get(DATE), conversion == 'd' ? 2 : 1);
            case 'R':
                return expand("H:M");
            case 'T':
                return expand("H:M:S");
            case 'r':
                return expand("I:M:S p").toUpperCase(Locale.ROOT);
            case 'D':
                return expand("m/d/y");
            case 'F':
                return expand("Y-m-d");
            default:
                return expand("a b d T Z Y");
        }
    }
}
