package java.util;

import static java.util.Calendar.*;

import wkheap.Lacking;

/**
 * Adds to a field of a calendar, or rolls it. Larger fields are changed through set(), so that they take part
 * when the calendar next resolves its fields.
 */
final class DateShift {
    private final GregorianCalendar calendar;
    private final int[] fields;
    private final int field;

    DateShift(GregorianCalendar calendar, int field) {
        if (field < 0 || field >= ZONE_OFFSET) throw new IllegalArgumentException();
        calendar.complete();
        this.calendar = calendar;
        this.field = field;
        fields = calendar.fields;
    }

    void add(int amount) {
        switch (field) {
            case ERA:
                calendar.set(ERA, fields[ERA] + amount > 0 ? GregorianCalendar.AD : GregorianCalendar.BC);
                break;
            case YEAR:
                setYear(calendar.year() + amount);
                keepDayAfterAdding();
                break;
            case MONTH:
                int month = fields[MONTH] + amount;
                if (month < JANUARY || month > DECEMBER) setYear(calendar.year() + Math.floorDiv(month, 12));
                calendar.set(MONTH, Math.floorMod(month, 12));
                keepDayAfterAdding();
                break;
            case DATE:
            case DAY_OF_YEAR:
            case DAY_OF_WEEK:
                addHalfDays(2L * amount);
                break;
            case WEEK_OF_YEAR:
            case WEEK_OF_MONTH:
            case DAY_OF_WEEK_IN_MONTH:
                addHalfDays(14L * amount);
                break;
            case AM_PM:
                addHalfDays(amount);
                break;
            default:
                long unit = field == MILLISECOND ? 1
                        : field == SECOND        ? 1000
                        : field == MINUTE        ? 60000
                                                 : 3600000;
                calendar.setTimeInMillis(calendar.time + amount * unit);
        }
    }

    private void setYear(int year) {
        int era = year > 0 ? GregorianCalendar.AD : GregorianCalendar.BC;
        calendar.set(YEAR, year > 0 ? year : 1 - year);
        if (era != fields[ERA]) calendar.set(ERA, era);
    }

    /** In a year numbered 1582 the JDK measures the month that the day overflows into, so it may overflow. */
    private void keepDayAfterAdding() {
        if (fields[YEAR] != Days.REFORM_YEAR || calendar.isProleptic) {
            keepDayInMonth();
            return;
        }
        int last = calendar.getActualMaximum(DATE);
        if (fields[DATE] > last) calendar.set(DATE, last);
    }

    private void keepDayInMonth() {
        int year = calendar.year();
        boolean gregorian = year > Days.REFORM_YEAR || calendar.isProleptic;
        long length = Days.monthStart(year, fields[MONTH] + 1, gregorian)
                - Days.monthStart(year, fields[MONTH], gregorian);
        if (fields[DATE] > length) calendar.set(DATE, (int) length);
    }

    /** The clock on the wall stays as it is across a change of offset, unless that would change the day. */
    private void addHalfDays(long count) {
        int offset = calendar.offsetMillis();
        long minutes = (24 * today() + 12 * count + fields[HOUR_OF_DAY]) * 60 + fields[MINUTE];
        long time = 60000 * minutes + 1000 * fields[SECOND] + fields[MILLISECOND] - offset;
        long day = Math.floorDiv(time + offset, Days.MILLIS);
        calendar.setTimeInMillis(time);
        if (calendar.offsetMillis() == offset) return;
        calendar.setTimeInMillis(time + offset - calendar.offsetMillis());
        if (calendar.day() != day) calendar.setTimeInMillis(time);
    }

    /** As the fields read. After a roll of the hour, that may not be the day of the time. */
    private long today() {
        return calendar.monthStart(calendar.year(), JANUARY) + fields[DAY_OF_YEAR] - 1;
    }

    private static int rolled(long value, int amount, int least, int most) {
        return Math.floorMod(value - least + amount, most - least + 1) + least;
    }

    void roll(int amount) {
        int year = calendar.year();
        if (year == Days.REFORM_YEAR && field >= MONTH && field <= DAY_OF_WEEK_IN_MONTH && !calendar.isProleptic)
            throw new Lacking("Calendar.roll of a day, a week or a month in 1582");
        switch (field) {
            case HOUR:
            case HOUR_OF_DAY:
                rollHour(amount);
                return;
            case WEEK_OF_YEAR:
                rollWeekOfYear(year, amount);
                return;
            case WEEK_OF_MONTH:
                int week = rolled(fields[field], amount, 1, calendar.getActualMaximum(field));
                long start = calendar.monthStart(year, fields[MONTH]);
                long first = Days.next(fields[DAY_OF_WEEK], calendar.weekOne(start));
                int date = (int) (first - start) + 7 * (week - 1) + 1;
                calendar.set(DATE, Math.max(1, Math.min(date, calendar.getActualMaximum(DATE))));
                return;
            case DAY_OF_WEEK:
                int ownWeek = fields[WEEK_OF_YEAR];
                if (ownWeek == 1 || ownWeek >= 52) {
                    rollWeekdayByDate(amount);
                    return;
                }
                calendar.set(WEEK_OF_YEAR, ownWeek);
                break;
            default:
        }
        boolean varies = field == DATE || field == DAY_OF_YEAR || field == DAY_OF_WEEK_IN_MONTH;
        int most = varies ? calendar.getActualMaximum(field) : calendar.getMaximum(field);
        if (field == DAY_OF_WEEK_IN_MONTH) calendar.set(DAY_OF_WEEK, fields[DAY_OF_WEEK]);
        calendar.set(field, rolled(fields[field], amount, calendar.getMinimum(field), most));
        if (field == MONTH) keepDayInMonth();
    }

    /** The hour always changes, even if the one aimed at is skipped that day. */
    private void rollHour(int amount) {
        int before = fields[HOUR_OF_DAY];
        int least = field == HOUR ? 12 * fields[AM_PM] : 0;
        int most = least + calendar.getMaximum(field);
        long wall = calendar.time + calendar.getTimeZone().getOffset(calendar.time);
        wall -= Math.floorMod(wall, Days.MILLIS) / 3600000 * 3600000L;
        int hour = rolled(before, amount, least, most);
        setWall(wall + hour * 3600000L);
        if (fields[HOUR_OF_DAY] == before)
            setWall(wall + rolled(hour, Integer.signum(amount), least, most) * 3600000L);
    }

    /** Offsets that the program set give way to the zone's, yet the date and the minute stay as they read. */
    private void setWall(long wall) {
        TimeZone zone = calendar.getTimeZone();
        long time = wall - zone.getOffset(zone.instantForOffsets(wall));
        int offset = zone.getOffset(time);
        calendar.time = time;
        fields[DST_OFFSET] = zone.saving(time, offset);
        fields[ZONE_OFFSET] = offset - fields[DST_OFFSET];
        fields[HOUR_OF_DAY] = Math.floorMod(time + offset, Days.MILLIS) / 3600000;
        fields[AM_PM] = fields[HOUR_OF_DAY] / 12;
        fields[HOUR] = fields[HOUR_OF_DAY] % 12;
    }

    /** Only weeks in which this day of the week lies within the year take part. */
    private void rollWeekOfYear(int year, int amount) {
        long start = calendar.monthStart(year, JANUARY);
        long end = calendar.monthStart(year + 1, JANUARY);
        int least = 1;
        int most = calendar.getActualMaximum(WEEK_OF_YEAR);
        int week = fields[WEEK_OF_YEAR];
        // If a change of the week's rules has left the weeks at odds with the date, the weeks win.
        calendar.set(DAY_OF_WEEK, fields[DAY_OF_WEEK]);
        calendar.complete();
        long day = today();
        if (day < calendar.weekOne(start)) {
            // A day in the last week of the year before rolls as if it were in week 1.
            week = amount > 0 ? 1 + most - week : 1;
        } else if (day >= calendar.weekOne(end)) {
            week = amount > 0 ? most : most + 1;
        } else {
            long first = day - 7 * (week - 1);
            if (first < start || first >= end) least++;
            if (day + 7 * (most - fields[WEEK_OF_YEAR]) >= end) most--;
        }
        calendar.set(WEEK_OF_YEAR, rolled(week, amount, least, most));
    }

    /** For a week that may reach into another year. */
    private void rollWeekdayByDate(int amount) {
        if (amount % 7 == 0) return;
        int position = Math.floorMod(fields[DAY_OF_WEEK] - calendar.getFirstDayOfWeek(), 7);
        long day = today() + rolled(position, amount, 0, 6) - position;
        long months = calendar.monthOf(day);
        int year = (int) Math.floorDiv(months, 12);
        int month = Math.floorMod(months, 12);
        setYear(year);
        calendar.set(MONTH, month);
        calendar.set(DATE, (int) (day - calendar.monthStart(year, month)) + 1);
    }
}
