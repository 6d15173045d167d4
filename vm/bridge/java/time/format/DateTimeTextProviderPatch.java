package java.time.format;

import java.time.temporal.ChronoField;
import java.time.temporal.TemporalField;
import java.util.Calendar;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import sun.util.locale.provider.CalendarDataUtility;

/** To print one name, the JDK would gather those of all six styles, and index them for parsing. */
final class DateTimeTextProviderPatch {
    private static final int MONTHS = 12, DAYS = 7;
    /** The full names of months and days, and then the short ones. Each is null until it is wanted. */
    private static final Map<Locale, String[]> NAMES = new ConcurrentHashMap<>();

    private static native String own$getText(
            DateTimeTextProvider self, TemporalField field, long value, TextStyle style, Locale locale);

    static String getText(DateTimeTextProvider self, TemporalField field, long value, TextStyle style, Locale locale) {
        boolean isMonth = field == ChronoField.MONTH_OF_YEAR;
        int count = isMonth ? MONTHS : field == ChronoField.DAY_OF_WEEK ? DAYS : 0;
        if (value < 1 || value > count || style != TextStyle.FULL && style != TextStyle.SHORT)
            return own$getText(self, field, value, style, locale);
        if (!NAMES.containsKey(locale)) NAMES.put(locale, new String[2 * (MONTHS + DAYS)]);
        String[] names = NAMES.get(locale);
        int number = (int) value;
        int place = (style == TextStyle.FULL ? 0 : MONTHS + DAYS) + (isMonth ? 0 : MONTHS) + number - 1;
        if (names[place] == null)
            names[place] = CalendarDataUtility.retrieveJavaTimeFieldValueName("gregory",
                    isMonth ? Calendar.MONTH : Calendar.DAY_OF_WEEK, isMonth ? number - 1 : number % DAYS + 1,
                    style.toCalendarStyle(), locale);
        return names[place];
    }
}
