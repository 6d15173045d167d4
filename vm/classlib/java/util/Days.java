package java.util;

/** Days are counted from 1970. The Julian calendar holds until 4 October 1582, and the year before 1 is 0. */
final class Days {
    static final int MILLIS = 86400000;
    static final int REFORM_YEAR = 1582;
    /** 15 October 1582. */
    static final int REFORM_DAY = -141427;

    private Days() {}

    /** Years are counted from March here, which puts the leap day last. The month may be out of range. */
    static long monthStart(long year, int month, boolean gregorian) {
        long months = year * 12 + month - Calendar.MARCH;
        year = Math.floorDiv(months, 12);
        long julian = year * 365 + (year >> 2) + ((months - year * 12) * 153 + 2) / 5 - 719470;
        long centuries = Math.floorDiv(year, 100);
        return gregorian ? julian + 2 - centuries + (centuries >> 2) : julian;
    }

    static int weekday(long day) {
        return Math.floorMod(day + 4, 7) + Calendar.SUNDAY;
    }

    /** The first day from this one on that is the day of the week given. */
    static long next(int weekday, long day) {
        return day + Math.floorMod((long) weekday - weekday(day), 7);
    }
}
