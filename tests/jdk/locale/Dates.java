import java.sql.Timestamp;
import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;

/** Takes a seed, a count of random cases, and language tags. */
@SuppressWarnings("deprecation")
public class Dates extends Cases {
    static final String ZONES =
            "UTC|America/New_York|Europe/Paris|Asia/Kolkata|Australia/Lord_Howe|Asia/Dubai|GMT+05:30";

    static String pattern(Random random, String letters) {
        StringBuilder pattern = new StringBuilder();
        for (int i = 0; i < 6; i++) pattern.append(Numbers.pick(random, letters)).append(' ');
        return pattern.toString();
    }

    public static void main(String[] args) {
        Random random = new Random(Long.parseLong(args[0]));
        for (int i = 0; i < Integer.parseInt(args[1]); i++) {
            Locale l = Locale.forLanguageTag(args[2 + i % (args.length - 2)]);
            ZoneId zone = ZoneId.of(Numbers.pick(random, ZONES));
            Date date = new Date(random.nextLong() % 1700000000000L);
            ZonedDateTime time = date.toInstant().atZone(zone);
            String shared = "G|y|yy|YYYY|M|MMM|MMMM|LLLL|w|W|D|dd|E|EEEE|a|H|k|K|hh|mm|ss|SSS|z|zzzz|Z|XXX";
            String old = pattern(random, shared + "|u|F"),
                    current = pattern(random, shared + "|QQQQ|e|cccc|VV|O|B|EEEEE");
            int style = random.nextInt(4);
            show(() -> {
                SimpleDateFormat format = new SimpleDateFormat(old, l);
                format.setTimeZone(TimeZone.getTimeZone(zone));
                return all(l, zone, old, format.format(date));
            });
            show(() -> all(current, DateTimeFormatter.ofPattern(current, l).format(time)));
            show(() -> {
                DateFormat format = DateFormat.getDateTimeInstance(style, DateFormat.MEDIUM, l);
                // It would otherwise follow the clock.
                ((SimpleDateFormat) format).set2DigitYearStart(new Date(0));
                return all(format.format(date), format.parse(format.format(date)).getTime());
            });
            show(() -> DateTimeFormatter.ofLocalizedDateTime(FormatStyle.values()[style]).withLocale(l).format(time));
            String conversion = "%t" + Numbers.pick(random, "c|r|B|A|b|a|Z|F|D|z|Q|N|j|p");
            show(() -> all(conversion, String.format(l, conversion, time), String.format(l, conversion, date)));
            show(() -> {
                Calendar c = Calendar.getInstance(TimeZone.getTimeZone(zone), l);
                c.setTime(date);
                int weekYear = c.getWeekYear(), weeks = c.getWeeksInWeekYear();
                c.setWeekDate(weekYear + 1, 1 + 17 * style, Calendar.FRIDAY);
                return all(WeekFields.of(l), c.getFirstDayOfWeek(), weekYear, weeks, c.toInstant(), c.getCalendarType(),
                        c.getDisplayName(Calendar.MONTH, Calendar.LONG, l));
            });
        }
        conversions();
        for (String name : List.of("UTC", "PDT", "CET", "Japan Standard Time", "GMT-03:00", "+0100", "IST",
                "Turkey Time", "12", "Nowhere"))
            show(() -> new SimpleDateFormat("yyyy-MM-dd HH:mm z").parse("2021-07-04 12:30 " + name).getTime());
    }

    static void conversions() {
        show(() -> Math.abs(Instant.now().toEpochMilli() - System.currentTimeMillis()) < 60000);
        show(() -> all(ZonedDateTime.now().getZone(), LocalDate.now().getYear() > 2000));
        show(() -> ZonedDateTime.parse("2021-03-28T01:30+01:00[Europe/Paris]").plusHours(1));
        show(() -> ZoneId.of("Mars/Olympus"));
        show(() -> LocalDate.parse("2021-02-30"));
        show(() -> all(LocalDate.of(2020, 1, 31).until(LocalDate.of(2021, 3, 1)), Duration.parse("PT90M"),
                YearMonth.of(2024, 2).atEndOfMonth()));
        show(() -> OffsetDateTime.parse("Tue, 3 Jun 2008 11:05:30 GMT", DateTimeFormatter.RFC_1123_DATE_TIME));
        for (String name : List.of("Japanese", "Hijrah"))
            show(() -> java.time.chrono.Chronology.of(name).dateEpochDay(18000));
        show(() -> String.format("%tH", LocalDate.of(2020, 5, 1)));
        show(() -> {
            GregorianCalendar c = GregorianCalendar.from(ZonedDateTime.parse("1500-03-01T10:00Z"));
            c.add(Calendar.DATE, -1);
            return all(c.get(Calendar.DATE), c.toZonedDateTime(), c.isLeapYear(1500), c.getTimeInMillis());
        });
        show(() -> new Calendar.Builder().setCalendarType("iso8601").setWeekDate(2021, 1, Calendar.MONDAY).build()
                .getTime());
        TimeZone own = new SimpleTimeZone(3600000, "Own", Calendar.MARCH, -1, Calendar.SUNDAY, 7200000,
                Calendar.OCTOBER, -1, Calendar.SUNDAY, 7200000);
        for (TimeZone zone : List.of(own, TimeZone.getTimeZone("SystemV/EST5EDT"), TimeZone.getTimeZone("Asia/Dubai"),
                TimeZone.getTimeZone("PST"))) {
            TimeZone.setDefault(zone);
            Date date = new Date(121, 6, 4, 12, 30);
            show(() -> all(date, date.getTime(), date.getDay(), date.getTimezoneOffset(), date.toGMTString(),
                    zone.getDisplayName(),
                    zone.hasSameRules(TimeZone.getTimeZone("America/Los_Angeles")), zone.observesDaylightTime()));
            date.setMonth(13);
            show(() -> all(date, new Timestamp(date.getTime() + 7), new java.sql.Date(date.getTime()),
                    new java.sql.Time(date.getTime())));
        }
        Timestamp stamp = Timestamp.valueOf("2020-02-29 23:59:58.123456789");
        show(() -> all(stamp.getTime(), stamp.toLocalDateTime(), stamp.toInstant(), stamp.hashCode(),
                new Date(stamp.getTime()).equals(stamp),
                new Date(stamp.getTime() - 1).before(stamp), java.sql.Date.valueOf("1999-12-31").toLocalDate()));
        for (String text : List.of("Sat, 12 Aug 1995 13:30:00 GMT+0430", "8/12/95 1:30 pm",
                "12 Aug 1995 (a (b)) 13:30 EDT", "Aug 1995", "1 x 1995"))
            show(() -> new Date(text).getTime());
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
    }
}
