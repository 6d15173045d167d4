package wkheap;

import java.util.Calendar;
import java.util.Formatter;
import java.util.Locale;
import java.util.TimeZone;

/** What the core's locales, dates and formats leave to the JDK. The bridge has the one instance. */
public abstract class Regions {
    /** Null if there is no JDK. */
    public static native Regions ofJdk();

    /** Without a JDK, what is wanted is a gap. */
    public static Regions get(String wanted) {
        Regions regions = ofJdk();
        if (regions == null) throw new Lacking(wanted);
        return regions;
    }

    public static Regions of(Locale locale) {
        Regions regions = ofJdk();
        return regions != null ? regions : get("the locale " + locale);
    }

    public abstract Locale forLanguageTag(String tag);
    /** As Locales has it. */
    public abstract char symbol(Locale locale, int which);
    /** As Locales has it. */
    public abstract int weekRule(Locale locale);
    public abstract Calendar calendar(TimeZone zone, Locale locale);
    public abstract TimeZone zone(String id);
    /** The one that a locale's extension names, or else the default. */
    public abstract TimeZone zoneOf(Locale locale);
    public abstract String shortName(TimeZone zone, long time, Locale locale);
    /** What a conversion after %t gives for a month, a day or a half of a day, each counted from 0. */
    public abstract String name(char conversion, int index, Locale locale);
    public abstract String date(char conversion, Object date, Locale locale);
    public abstract String number(Formatter formatter, char conversion, Object number);
}
