import static support.Out.*;

import java.io.*;
import java.util.*;

/** That a locale and a zone reach everything which depends on them. */
public class Locales {
    static final String NUMBERS = "%,d %08d %(,012.2f %.3e %g %x %s %S %tF%n";
    static final Object[] VALUES = {-1234567, 42, -9876.5, 12345.678, 0.5, 255, 1.5, "title", 0L};

    static void use(Locale locale) {
        say(locale, locale.hashCode(), String.format(locale, NUMBERS, VALUES));
        System.out.printf(locale, NUMBERS, VALUES);
        new PrintWriter(System.out, true).printf(locale, NUMBERS, VALUES);
        String word = "TITLE title \u0130\u0131 I\u0307 \u00cc J\u0301 i\u0307";
        say(word.toLowerCase(locale), word.toUpperCase(locale),
            Calendar.getInstance(locale).getFirstDayOfWeek());
        String input = String.format(locale, "%,d %,.2f %d 1.5 1,5 1.500 1,500 1,234e2", 1234567, 1234.5, 7);
        for (Scanner in = new Scanner(input).useLocale(locale); in.hasNext();)
            say(in.hasNextInt()          ? (Object) in.nextInt()
                    : in.hasNextDouble() ? (Object) in.nextDouble()
                                         : in.next());
    }

    static void byDefault(Locale locale) {
        Locale.setDefault(locale);
        System.out.printf(NUMBERS, VALUES);
        say(Locale.getDefault(), NUMBERS.formatted(VALUES), String.format((Locale) null, "%.1f", 0.5),
            "Title I".toUpperCase(), "Title I".toLowerCase(), new Locale("FI", "fi"),
            new Scanner("2,5").hasNextDouble(), new GregorianCalendar(2021, 0, 1).get(Calendar.WEEK_OF_YEAR),
            new Date(0), String.format("%E %<G %S", 1 / 0.0, "i"));
        Locale.setDefault(Locale.US);
    }

    static void zones() {
        for (String id : new String[] {"Asia/Tokyo", "Europe/London", "EST", "IST", "Etc/GMT+3",
                 "Europe/Moscow", "asia/tokyo", "Mars/Olympus", "../zones", "", "GMT+0", "GMT-0", "GMT0"}) {
            TimeZone zone = TimeZone.getTimeZone(id);
            TimeZone.setDefault(zone);
            say(zone.getID(), zone.getRawOffset(), zone.useDaylightTime(), zone.getDSTSavings(),
                zone.inDaylightTime(new Date(1_120_000_000_000L)), zone.getOffset(1, 2020, 6, 1, 4, 0),
                zone.getOffset(Long.MIN_VALUE), zone.getOffset(400_000_000_000_000L),
                zone.equals(TimeZone.getTimeZone(id)), new Date(1_120_000_000_000L),
                new Date(1_700_000_000_000L));
        }
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        Calendar original = Calendar.getInstance();
        ((Calendar) original.clone()).getTimeZone().setID("Other");
        say(original.getTimeZone().getID());
        say(List.of(TimeZone.getAvailableIDs()).containsAll(List.of("UTC", "GMT", "Europe/Paris", "PST")));
    }

    static void dates() {
        for (long time : new long[] {0, 1_234_567_890_123L, -70_000_000_000_001L, 43_200_000}) {
            for (char conversion : "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc".toCharArray())
                System.out.printf("%t" + conversion + " %<-12T" + conversion + '|', new Date(time));
            say(new Date(time));
        }
        for (Locale locale : new Locale[] {Locale.UK, Locale.ROOT, new Locale("en", "IN")}) {
            for (long month = 0; month < 12; month++)
                say(String.format(locale, "%tB %<tb %<tA %<ta %<tp %<tr", month * 2_700_000_000L));
        }
        say(new Date(Long.MAX_VALUE), new Date(Long.MIN_VALUE));
        for (String format :
            new String[] {"%tq", "%t", "%.2tH", "%0tH", "%-tH", "%tH", "%.f", "%d%", "%d %5!"})
            fails(() -> System.out.printf("before " + format, 1));
    }

    public static void main(String[] args) {
        for (Locale locale : new Locale[] {Locale.GERMANY, Locale.FRANCE, Locale.UK, Locale.ROOT,
                 Locale.CHINA, Locale.forLanguageTag("de-ch"), new Locale("tr"), new Locale("lt"),
                 new Locale("ar", "EG"), new Locale("iw"), new Locale("nowhere")})
            use(locale);
        byDefault(Locale.GERMANY);
        byDefault(new Locale("tr", "TR"));
        zones();
        dates();
    }
}
