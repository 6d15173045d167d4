package java.util;

import static java.util.Calendar.*;

/** What a calendar's fields say. Where they name the day or the hour in several ways, the latest way wins. */
final class GivenDate {
    private final GregorianCalendar calendar;
    private final int[] ranks;

    GivenDate(GregorianCalendar calendar) {
        this.calendar = calendar;
        ranks = calendar.ranks;
    }

    private int value(int field, int otherwise) {
        return ranks[field] == UNSET ? otherwise : calendar.fields[field];
    }

    /** Two fields that only count together are as late as the later of them. */
    private int rankOfBoth(int a, int b) {
        return ranks[a] == UNSET || ranks[b] == UNSET ? UNSET : Math.max(ranks[a], ranks[b]);
    }

    /** The local time, counted as if it were UTC. */
    long wallMillis() {
        boolean wholeDay = ranks[HOUR_OF_DAY] != UNSET && ranks[HOUR_OF_DAY] >= rankOfBoth(HOUR, AM_PM);
        int[] fields = calendar.fields;
        long hours = wholeDay ? fields[HOUR_OF_DAY] : fields[HOUR] + 12 * value(AM_PM, AM);
        long millis = ((hours * 60 + fields[MINUTE]) * 60 + fields[SECOND]) * 1000 + fields[MILLISECOND];
        return day(Math.floorDiv(millis, Days.MILLIS)) * Days.MILLIS + Math.floorMod(millis, Days.MILLIS);
    }

    /**
     * Working out the time also fills in fields that were never set. The JDK leaves the month and the clock
     * at zero if they had no part in it, which shows if the fields are resolved again before they settle.
     */
    void zeroWhatHadNoPart() {
        int way = wayToNameDay();
        if (way == DAY_OF_YEAR || way == WEEK_OF_YEAR) zeroUnlessAnyIsSet(MONTH, DATE, DAY_OF_WEEK);
        zeroUnlessAnyIsSet(AM_PM, HOUR, HOUR_OF_DAY, MINUTE, SECOND, MILLISECOND);
    }

    private void zeroUnlessAnyIsSet(int... group) {
        for (int field : group) {
            if (ranks[field] != UNSET) return;
        }
        for (int field : group) calendar.fields[field] = 0;
    }

    private long day(long carried) {
        int era = value(ERA, GregorianCalendar.AD);
        if (era >>> 1 != 0) throw new IllegalArgumentException("Invalid era");
        int year = era == GregorianCalendar.AD ? value(YEAR, 1970) : 1 - value(YEAR, 1970);
        int way = wayToNameDay();
        long gregorian = dayIn(year, way, true) + carried;
        if (year > Days.REFORM_YEAR && gregorian >= Days.REFORM_DAY || calendar.isProleptic) return gregorian;
        long julian = dayIn(year, way, false) + carried;
        // Counting on from an earlier year, or from a year's start, takes no notice of the reform.
        if (year < Days.REFORM_YEAR || way == DAY_OF_YEAR || way == WEEK_OF_YEAR) return julian;
        if (julian < Days.REFORM_DAY) return julian;
        if (gregorian >= Days.REFORM_DAY) return gregorian;
        if (!calendar.isLenient()) throw new IllegalArgumentException("the specified date doesn't exist");
        return julian;
    }

    /** DATE, DAY_OF_YEAR, or the field that counts the weeks in which DAY_OF_WEEK lies. */
    private int wayToNameDay() {
        int inMonth = rankOfBoth(WEEK_OF_MONTH, DAY_OF_WEEK);
        int nth = rankOfBoth(DAY_OF_WEEK_IN_MONTH, DAY_OF_WEEK);
        int inYear = rankOfBoth(WEEK_OF_YEAR, DAY_OF_WEEK);
        int latest =
                Math.max(Math.max(ranks[DATE], ranks[DAY_OF_YEAR]), Math.max(inMonth, Math.max(nth, inYear)));
        if (latest == UNSET) {
            // No way is complete, so half of one will do.
            inMonth = ranks[WEEK_OF_MONTH];
            nth = Math.max(ranks[DAY_OF_WEEK_IN_MONTH], ranks[DAY_OF_WEEK]);
            latest = Math.max(inMonth, Math.max(nth, ranks[WEEK_OF_YEAR]));
        }
        if (latest == ranks[DATE]) return DATE;
        // A late DAY_OF_WEEK ties its three ways, and then the fields that count weeks decide.
        if (latest == inMonth && ranks[WEEK_OF_MONTH] >= ranks[WEEK_OF_YEAR]
                || latest == nth && ranks[DAY_OF_WEEK_IN_MONTH] >= ranks[WEEK_OF_YEAR]) {
            boolean byWeek =
                    inMonth == nth ? ranks[WEEK_OF_MONTH] >= ranks[DAY_OF_WEEK_IN_MONTH] : inMonth > nth;
            return byWeek ? WEEK_OF_MONTH : DAY_OF_WEEK_IN_MONTH;
        }
        return latest == ranks[DAY_OF_YEAR] ? DAY_OF_YEAR : WEEK_OF_YEAR;
    }

    private long dayIn(int year, int way, boolean gregorian) {
        int month = way == DAY_OF_YEAR || way == WEEK_OF_YEAR ? JANUARY : calendar.fields[MONTH];
        long start = Days.monthStart(year, month, gregorian);
        int count = value(way, 1);
        if (way == DATE || way == DAY_OF_YEAR) return start + count - 1;
        if (way != DAY_OF_WEEK_IN_MONTH) {
            start = calendar.weekOne(start);
        } else if (count < 0) {
            start = Days.monthStart(year, month + 1, gregorian) + 7;
        }
        return Days.next(value(DAY_OF_WEEK, calendar.getFirstDayOfWeek()), start) + 7 * (count - 1L);
    }
}
