package java.util;

import static java.util.Calendar.*;

/** The deprecated members, on which java.sql's dates stand. */
final class DatePatch {
    private static final int FIRST_YEAR = 1900;

    public static void init(Date self, int year, int month, int day) {
        init(self, year, month, day, 0, 0, 0);
    }

    public static void init(Date self, int year, int month, int day, int hour, int minute) {
        init(self, year, month, day, hour, minute, 0);
    }

    public static void init(Date self, int year, int month, int day, int hour, int minute, int second) {
        self.millis = time(TimeZone.getDefault(), year, month, day, hour, minute, second);
    }

    public static long UTC(int year, int month, int day, int hour, int minute, int second) {
        return time(TimeZone.getTimeZone("UTC"), year, month, day, hour, minute, second);
    }

    private static long time(TimeZone zone, int year, int month, int day, int hour, int minute, int second) {
        Calendar calendar = new GregorianCalendar(zone, null, true);
        calendar.set(FIRST_YEAR + year, month, day, hour, minute, second);
        return calendar.getTimeInMillis();
    }

    private static Calendar calendar(Date self) {
        Calendar calendar = new GregorianCalendar(TimeZone.getDefault(), null, true);
        calendar.setTimeInMillis(self.millis);
        return calendar;
    }

    private static void set(Date self, int field, int value) {
        Calendar calendar = calendar(self);
        if (field == YEAR) calendar.set(ERA, GregorianCalendar.AD);
        calendar.set(field, value);
        self.millis = calendar.getTimeInMillis();
    }

    public static int getYear(Date self) {
        return calendar(self).get(YEAR) - FIRST_YEAR;
    }

    public static int getDay(Date self) {
        return calendar(self).get(DAY_OF_WEEK) - SUNDAY;
    }

    public static int getTimezoneOffset(Date self) {
        return -TimeZone.getDefault().getOffset(self.millis) / 60000;
    }

    public static void setYear(Date self, int year) {
        set(self, YEAR, FIRST_YEAR + year);
    }

    public static int getMonth(Date self) {
        return calendar(self).get(MONTH);
    }

    public static void setMonth(Date self, int value) {
        set(self, MONTH, value);
    }

    public static int getDate(Date self) {
        return calendar(self).get(DATE);
    }

    public static void setDate(Date self, int value) {
        set(self, DATE, value);
    }

    public static int getHours(Date self) {
        return calendar(self).get(HOUR_OF_DAY);
    }

    public static void setHours(Date self, int value) {
        set(self, HOUR_OF_DAY, value);
    }

    public static int getMinutes(Date self) {
        return calendar(self).get(MINUTE);
    }

    public static void setMinutes(Date self, int value) {
        set(self, MINUTE, value);
    }

    public static int getSeconds(Date self) {
        return calendar(self).get(SECOND);
    }

    public static void setSeconds(Date self, int value) {
        set(self, SECOND, value);
    }

    public static String toGMTString(Date self) {
        Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone("UTC"), null, true);
        calendar.setTimeInMillis(self.millis);
        DateText text = new DateText(calendar, null);
        return text.expand("e b ") + calendar.get(YEAR) + text.expand(" T ") + "GMT";
    }

    public static long parse(String text) {
        return new DateReader(text).read();
    }
}
