package java.util;

/** Gregorian rules for all time, with weeks that start on Sunday. */
public class GregorianCalendar extends Calendar {
    public static final int BC = 0, AD = 1;
    static final int DAY_MILLIS = 86400000;

    public GregorianCalendar() {}

    public GregorianCalendar(TimeZone zone) {
        super(zone, null);
    }

    public GregorianCalendar(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        clear();
        set(year, month, day, hour, minute, second);
    }

    public boolean isLeapYear(int year) {
        return firstDay(year, MARCH) - firstDay(year, FEBRUARY) == 29;
    }

    /** Days from 1970 to the start of a month. Years are counted from March, which puts the leap day last. */
    private static long firstDay(long year, int month) {
        year += Math.floorDiv(month - MARCH, 12);
        int sinceMarch = Math.floorMod(month - MARCH, 12);
        return year * 365 + Math.floorDiv(year, 4) - Math.floorDiv(year, 100) + Math.floorDiv(year, 400)
                + (sinceMarch * 153 + 2) / 5 - 719468;
    }

    protected void computeTime() {
        long day = firstDay(fields[ERA] == BC ? 1 - fields[YEAR] : fields[YEAR], fields[MONTH]) + fields[DATE]
                - 1;
        long local = (((day * 24 + fields[HOUR_OF_DAY]) * 60 + fields[MINUTE]) * 60 + fields[SECOND]) * 1000
                + fields[MILLISECOND];
        time = local - getTimeZone().getOffset(local - getTimeZone().getRawOffset());
    }

    protected void computeFields() {
        int offset = getTimeZone().getOffset(time);
        long day = Math.floorDiv(time + offset, DAY_MILLIS);
        int millis = Math.floorMod(time + offset, DAY_MILLIS);
        int year = (int) (day * 400 / 146097) + 1971;
        while (firstDay(year, JANUARY) > day) year--;
        int dayOfYear = (int) (day - firstDay(year, JANUARY));
        int month = Math.min(dayOfYear / 29, DECEMBER);
        while (firstDay(year, month) > day) month--;
        int dayOfMonth = (int) (day - firstDay(year, month));
        int weekday = Math.floorMod(day + 4, 7);
        fields[ERA] = year > 0 ? AD : BC;
        fields[YEAR] = year > 0 ? year : 1 - year;
        fields[MONTH] = month;
        fields[DATE] = dayOfMonth + 1;
        fields[DAY_OF_YEAR] = dayOfYear + 1;
        fields[DAY_OF_WEEK] = weekday + SUNDAY;
        fields[DAY_OF_WEEK_IN_MONTH] = dayOfMonth / 7 + 1;
        fields[WEEK_OF_MONTH] = (dayOfMonth + 6 - weekday) / 7 + 1;
        fields[WEEK_OF_YEAR] =
                day + 6 - weekday >= firstDay(year + 1, JANUARY) ? 1 : (dayOfYear + 6 - weekday) / 7 + 1;
        fields[HOUR_OF_DAY] = millis / 3600000;
        fields[AM_PM] = fields[HOUR_OF_DAY] / 12;
        fields[HOUR] = fields[HOUR_OF_DAY] % 12;
        fields[MINUTE] = millis / 60000 % 60;
        fields[SECOND] = millis / 1000 % 60;
        fields[MILLISECOND] = millis % 1000;
        fields[ZONE_OFFSET] = getTimeZone().getRawOffset();
        fields[DST_OFFSET] = offset - fields[ZONE_OFFSET];
    }
}
