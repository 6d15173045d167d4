package java.util;

import java.math.BigDecimal;
import java.text.DateFormatSymbols;
import java.text.DecimalFormatSymbols;
import java.time.temporal.TemporalAccessor;
import sun.util.BuddhistCalendar;
import sun.util.calendar.ZoneInfo;
import sun.util.locale.provider.CalendarDataUtility;
import sun.util.locale.provider.TimeZoneNameUtility;
import wkheap.Lacking;
import wkheap.Locales;
import wkheap.Regions;

final class JdkRegions extends Regions {
    /** A native reads it. */
    static final Regions INSTANCE = new JdkRegions();

    /** The last that were asked for, since a number asks several times. */
    private DecimalFormatSymbols symbols;
    private Locale localeOfSymbols;

    public Locale forLanguageTag(String tag) {
        return LocalePatch.own$forLanguageTag(tag);
    }

    public synchronized char symbol(Locale locale, int which) {
        if (!locale.equals(localeOfSymbols)) {
            symbols = DecimalFormatSymbols.getInstance(locale);
            localeOfSymbols = locale;
        }
        if (which == Locales.ZERO) return symbols.getZeroDigit();
        return which == Locales.GROUPING ? symbols.getGroupingSeparator() : symbols.getDecimalSeparator();
    }

    public int weekRule(Locale locale) {
        return CalendarDataUtility.retrieveFirstDayOfWeek(locale) << 8
                | CalendarDataUtility.retrieveMinimalDaysInFirstWeek(locale);
    }

    public Calendar calendar(TimeZone zone, Locale locale) {
        String type = LocalePatch.unicodeType(locale, "ca");
        boolean isThai = locale.getLanguage().equals("th") && locale.getCountry().equals("TH");
        if (type == null ? isThai : type.equals("buddhist")) return new BuddhistCalendar(zone, locale);
        if ("japanese".equals(type)) throw new Lacking("the Japanese imperial Calendar");
        GregorianCalendar calendar = new GregorianCalendar(zone, locale);
        if ("iso8601".equals(type)) GregorianCalendarPatch.followIso(calendar);
        return calendar;
    }

    public TimeZone zone(String id) {
        TimeZone zone = ZoneInfo.getTimeZone(id);
        return zone != null ? zone : TimeZone.getTimeZone("GMT");
    }

    public TimeZone zoneOf(Locale locale) {
        String named = LocalePatch.unicodeType(locale, "tz");
        String id = named == null ? null : TimeZoneNameUtility.convertLDMLShortID(named).orElse(null);
        return id == null ? TimeZone.getDefault() : TimeZone.getTimeZone(id);
    }

    public String shortName(TimeZone zone, long time, Locale locale) {
        return TimeZonePatch.own$getDisplayName(zone, zone.inDaylightTime(new Date(time)), TimeZone.SHORT, locale);
    }

    public String name(char conversion, int index, Locale locale) {
        DateFormatSymbols names = DateFormatSymbols.getInstance(locale);
        switch (conversion) {
            case 'p':
                return names.getAmPmStrings()[index].toLowerCase(locale);
            case 'A':
                return names.getWeekdays()[Calendar.SUNDAY + index];
            case 'a':
                return names.getShortWeekdays()[Calendar.SUNDAY + index];
            case 'B':
                return names.getMonths()[index];
            default:
                return names.getShortMonths()[index];
        }
    }

    public String date(char conversion, Object date, Locale locale) {
        if (!(date instanceof TemporalAccessor)) throw Formatter.unfit(conversion, date);
        return new TemporalText((TemporalAccessor) date, locale).convert(conversion);
    }

    public String number(Formatter formatter, char conversion, Object number) {
        if (conversion == 'a') return NumberText.hexadecimal(formatter, ((Number) number).doubleValue());
        if (!(number instanceof BigDecimal)) throw Formatter.unfit(conversion, number);
        return NumberText.decimal(formatter, conversion, (BigDecimal) number);
    }
}
