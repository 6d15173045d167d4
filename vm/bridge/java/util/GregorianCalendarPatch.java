package java.util;

import static java.util.Calendar.*;

import sun.util.BuddhistCalendar;
import wkheap.Lacking;

final class GregorianCalendarPatch {
    static final String AS_IN_JDK = "<init>";

    private static final int BUDDHIST_YEARS = 543;

    static void followIso(GregorianCalendar self) {
        setGregorianChange(self, new Date(Long.MIN_VALUE));
        self.setFirstDayOfWeek(MONDAY);
        self.setMinimalDaysInFirstWeek(4);
    }

    public static void setGregorianChange(GregorianCalendar self, Date change) {
        boolean isProleptic = change.getTime() == Long.MIN_VALUE;
        if (!isProleptic && change.getTime() != (long) Days.REFORM_DAY * Days.MILLIS)
            throw new Lacking("a Gregorian change other than that of 1582, or none");
        self.isProleptic = isProleptic;
    }

    /** A Buddhist calendar counts its years in get. */
    public static int getWeekYear(GregorianCalendar self) {
        return gregorianWeekYear(self) + self.get(YEAR) - self.fields[YEAR];
    }

    private static int gregorianWeekYear(GregorianCalendar self) {
        self.complete();
        int week = self.fields[WEEK_OF_YEAR];
        int month = self.fields[MONTH];
        return self.year() + (month == JANUARY && week > 50 ? -1 : month == DECEMBER && week == 1 ? 1 : 0);
    }

    private static int weeksIn(GregorianCalendar self, int year) {
        return (int) (firstDayOf(self, year + 1) - firstDayOf(self, year)) / 7;
    }

    private static long firstDayOf(GregorianCalendar self, int weekYear) {
        return self.weekOne(self.monthStart(weekYear, JANUARY));
    }

    public static int getWeeksInWeekYear(GregorianCalendar self) {
        return weeksIn(self, gregorianWeekYear((GregorianCalendar) self.lenientCopy()));
    }

    public static void setWeekDate(GregorianCalendar self, int weekYear, int week, int weekday) {
        if (weekday < SUNDAY || weekday > SATURDAY) throw new IllegalArgumentException("invalid dayOfWeek: " + weekday);
        // As in the JDK, a Buddhist calendar takes its offset off the year both here and in set.
        if (self instanceof BuddhistCalendar) weekYear -= BUDDHIST_YEARS;
        if (!self.isLenient() && (week < 1 || week > weeksIn(self, weekYear))) throw new IllegalArgumentException();
        long day = Days.next(weekday, firstDayOf(self, weekYear)) + 7 * (week - 1L);
        GregorianCalendar date = new GregorianCalendar(TimeZone.getTimeZone("UTC"), null);
        date.isProleptic = self.isProleptic;
        date.setTimeInMillis(day * Days.MILLIS + 1);
        for (int field : new int[] {ERA, YEAR, MONTH, DATE}) self.set(field, date.get(field));
        self.complete();
    }
}
