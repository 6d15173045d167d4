package java.util;

import static java.util.Calendar.*;

import wkheap.Locales;
import wkheap.Regions;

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

    /** Of a month, a day or a half of a day, each counted from 0. */
    String name(char conversion, int index) {
        boolean whole = conversion < 'a';
        if (!isAmerican()) {
            if (!hasUsualNames() || locale.rest != null || Locales.hasNewerJdk() && !locale.equals(Locale.ROOT))
                return Regions.get("the names of days and months in the locale '" + locale + '\'')
                        .name(conversion, index, locale);
            whole &= !locale.equals(Locale.ROOT);
        }
        String names;
        switch (conversion) {
            case 'p':
                names = "am pm ";
                break;
            case 'A':
                names = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday ";
                break;
            case 'a':
                names = "Sun Mon Tue Wed Thu Fri Sat ";
                break;
            case 'B':
                names = "January February March April May June July August September October November December ";
                break;
            default:
                if (index == SEPTEMBER && Locale.UK.equals(locale)) return "Sept";
                names = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec ";
        }
        int start = 0;
        for (; index > 0; index--) start = names.indexOf(' ', start) + 1;
        int end = names.indexOf(' ', start);
        return names.substring(start, whole ? end : Math.min(start + 3, end));
    }

    /** Of a conversion that is made of others. */
    static String partsOf(char conversion) {
        switch (conversion) {
            case 'R':
                return "H:M";
            case 'T':
                return "H:M:S";
            case 'D':
                return "m/d/y";
            case 'F':
                return "Y-m-d";
            default:
                return "a b d T Z Y";
        }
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
                return name(conversion, calendar.get(AM_PM));
            case 'z':
                int minutes = (calendar.get(ZONE_OFFSET) + calendar.get(DST_OFFSET)) / 60000;
                return (minutes < 0 ? "-" : "+")
                        .concat(number(Math.abs(minutes / 60 * 100 + minutes % 60), 4));
            case 'Z':
                if (isAmerican()) return calendar.getTimeZone().abbreviation(calendar.getTimeInMillis());
                return Regions.get("the names of zones in the locale '" + locale + '\'')
                        .shortName(calendar.getTimeZone(), calendar.getTimeInMillis(), locale);
            case 's':
                return number(calendar.getTimeInMillis() / 1000, 1);
            case 'Q':
                return number(calendar.getTimeInMillis(), 1);
            case 'B':
            case 'b':
            case 'h':
                return name(conversion, calendar.get(MONTH));
            case 'A':
            case 'a':
                return name(conversion, calendar.get(DAY_OF_WEEK) - SUNDAY);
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
            case 'r':
                return expand("I:M:S p").toUpperCase(locale == null ? Locale.ROOT : locale);
            default:
                return expand(partsOf(conversion));
        }
    }
}
