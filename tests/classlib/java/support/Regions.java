package support;

import java.util.*;

/** Prints what the JDK knows of locales and time zones, for test_regions.py. */
public final class Regions {
    private Regions() {}

    private static void row(Object... cells) {
        StringJoiner row = new StringJoiner("|");
        for (Object cell : cells) row.add(String.valueOf(cell));
        System.out.println(row);
    }

    public static void main(String[] args) {
        for (Locale known : Locale.getAvailableLocales()) {
            for (String country : new String[] {known.getCountry(), "", "QQ"}) {
                Locale locale = new Locale(known.getLanguage(), country);
                Calendar calendar = new GregorianCalendar(locale);
                row("locale", locale.getLanguage(), country, String.format(locale, "%,.1f", 1000.0),
                    calendar.getFirstDayOfWeek(), calendar.getMinimalDaysInFirstWeek());
            }
        }
        for (String id : TimeZone.getAvailableIDs()) {
            TimeZone zone = TimeZone.getTimeZone(id);
            row("zone", id, zone.getRawOffset(), zone.getDSTSavings());
            Calendar calendar = new GregorianCalendar(zone);
            for (String time : args) {
                calendar.setTimeInMillis(Long.parseLong(time));
                row("moment", id, time, zone.getOffset(calendar.getTimeInMillis()),
                    calendar.get(Calendar.DST_OFFSET), String.format("%tZ", calendar));
            }
        }
    }
}
