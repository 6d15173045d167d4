package java.util;

import static java.time.temporal.ChronoField.*;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import wkheap.Locales;

/** The conversions that follow %t in a format, for the types of java.time. */
final class TemporalText {
    private final TemporalAccessor time;
    private final Locale locale;

    TemporalText(TemporalAccessor time, Locale locale) {
        this.time = time;
        this.locale = locale == null ? Locale.US : locale;
    }

    String convert(char conversion) {
        try {
            return converted(conversion);
        } catch (DateTimeException e) {
            throw Formatter.unfit(conversion, time);
        }
    }

    private String expand(String pattern) {
        StringBuilder text = new StringBuilder();
        for (char c : pattern.toCharArray()) text.append(c >= 'A' ? convert(c) : String.valueOf(c));
        return text.toString();
    }

    private String number(long value, int digits) {
        String text = Long.toString(value);
        return Locales.localize("0".repeat(Math.max(digits - text.length(), 0)).concat(text), locale);
    }

    /** Logging asks for American names, which the core has without the JDK's providers. */
    private String name(char conversion, int index) {
        return new DateText(null, locale).name(conversion, index);
    }

    private String zoneName() {
        ZoneId zone = time.query(TemporalQueries.zone());
        if (zone == null) throw Formatter.unfit('Z', time);
        if (zone instanceof ZoneOffset || !time.isSupported(INSTANT_SECONDS)) return zone.getId();
        boolean saves = zone.getRules().isDaylightSavings(Instant.from(time));
        return TimeZonePatch.own$getDisplayName(TimeZone.getTimeZone(zone.getId()), saves, TimeZone.SHORT, locale);
    }

    private String converted(char conversion) {
        switch (conversion) {
            case 'H':
            case 'k':
                return number(time.get(HOUR_OF_DAY), conversion == 'H' ? 2 : 1);
            case 'I':
            case 'l':
                return number(time.get(CLOCK_HOUR_OF_AMPM), conversion == 'I' ? 2 : 1);
            case 'M':
                return number(time.get(MINUTE_OF_HOUR), 2);
            case 'S':
                return number(time.get(SECOND_OF_MINUTE), 2);
            case 'L':
                return number(time.get(MILLI_OF_SECOND), 3);
            case 'N':
                boolean isFine = time.isSupported(NANO_OF_SECOND);
                return number(isFine ? time.get(NANO_OF_SECOND) : time.get(MILLI_OF_SECOND) * 1000000, 9);
            case 'p':
                return name('p', time.get(AMPM_OF_DAY));
            case 'z':
                int seconds = time.get(OFFSET_SECONDS);
                int minutes = Math.abs(seconds / 60);
                return (seconds < 0 ? "-" : "+").concat(number(minutes / 60 * 100 + minutes % 60, 4));
            case 'Z':
                return zoneName();
            case 's':
                return number(time.getLong(INSTANT_SECONDS), 1);
            case 'Q':
                return number(time.getLong(INSTANT_SECONDS) * 1000 + time.getLong(MILLI_OF_SECOND), 1);
            case 'B':
            case 'b':
            case 'h':
                return name(conversion, time.get(MONTH_OF_YEAR) - 1);
            case 'A':
            case 'a':
                return name(conversion, time.get(DAY_OF_WEEK) % 7);
            case 'C':
                return number(time.get(YEAR_OF_ERA) / 100, 2);
            case 'Y':
                return number(time.get(YEAR_OF_ERA), 4);
            case 'y':
                return number(time.get(YEAR_OF_ERA) % 100, 2);
            case 'j':
                return number(time.get(DAY_OF_YEAR), 3);
            case 'm':
                return number(time.get(MONTH_OF_YEAR), 2);
            case 'd':
            case 'e':
                return number(time.get(DAY_OF_MONTH), conversion == 'd' ? 2 : 1);
            case 'r':
                return expand("I:M:S p").toUpperCase(locale);
            default:
                return expand(DateText.partsOf(conversion));
        }
    }
}
