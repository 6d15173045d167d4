package java.util;

import wkheap.Locales;

public class GregorianCalendar extends Calendar {
    public static final int BC = 0, AD = 1;
    private static final int HOUR_MILLIS = 3600000;

    /** Whether no day is counted by the Julian calendar. */
    boolean isProleptic;

    public GregorianCalendar() {
        this(TimeZone.getDefault(), Locales.forFormats);
    }

    public GregorianCalendar(TimeZone zone) {
        this(zone, Locales.forFormats);
    }

    public GregorianCalendar(Locale locale) {
        this(TimeZone.getDefault(), locale);
    }

    public GregorianCalendar(TimeZone zone, Locale locale) {
        super(zone, locale);
        complete();
    }

    public GregorianCalendar(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute) {
        this(year, month, day, hour, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute, second);
        // So that setting only one of these two keeps the other.
        fields[AM_PM] = hour >= 12 && hour < 24 ? PM : AM;
        fields[HOUR] = hour - 12 * fields[AM_PM];
        ranks[AM_PM] = ranks[HOUR] = COMPUTED;
        isSet[AM_PM] = isSet[HOUR] = true;
    }

    /** Calendar.Builder's. */
    GregorianCalendar(TimeZone zone, Locale locale, boolean unused) {
        super(zone, locale);
        clear();
    }

    /** In the calendar that held at the time. */
    final long monthStart(long year, int month) {
        long day = Days.monthStart(year, month, true);
        return day >= Days.REFORM_DAY || isProleptic ? day : Days.monthStart(year, month, false);
    }

    /** Counted from January of the year 0. */
    final long monthOf(long day) {
        long month = (day >= Days.REFORM_DAY || isProleptic ? day * 4800 / 146097 : day * 48 / 1461) + 1970 * 12 + 1;
        while (monthStart(Math.floorDiv(month, 12), Math.floorMod(month, 12)) > day) month--;
        return month;
    }

    public boolean isLeapYear(int year) {
        return monthStart(year, MARCH) - monthStart(year, FEBRUARY) == 29;
    }

    public final Date getGregorianChange() {
        return new Date(isProleptic ? Long.MIN_VALUE : (long) Days.REFORM_DAY * Days.MILLIS);
    }

    protected void computeTime() {
        int[] given = isLenient() ? null : checkedFields();
        TimeZone zone = getTimeZone();
        long wall = new GivenDate(this).wallMillis();
        long instant = zone.instantForOffsets(wall);
        int offset = zone.getOffset(instant);
        time = wall - offset;
        boolean ownOffsets = ranks[ZONE_OFFSET] > COMPUTED || ranks[DST_OFFSET] > COMPUTED;
        if (ownOffsets) {
            int saving = zone.saving(instant, offset);
            time = wall - own(ZONE_OFFSET, offset - saving) - own(DST_OFFSET, saving);
        }
        boolean wasGivenBc = ranks[YEAR] != UNSET && fields[YEAR] <= 0;
        fill(ownOffsets);
        for (int field = 0; given != null && field < FIELD_COUNT; field++) {
            if (ranks[field] <= COMPUTED || given[field] == fields[field]) continue;
            String change = nameOf(field) + ": " + given[field] + " -> " + fields[field];
            System.arraycopy(given, 0, fields, 0, FIELD_COUNT);
            throw new IllegalArgumentException(change);
        }
        // YEAR now counts backwards. As in the JDK, a later resolution knows that only if the year given did.
        if (wasGivenBc && ranks[ERA] == UNSET) ranks[ERA] = COMPUTED;
        areFieldsSet = true;
    }

    private int[] checkedFields() {
        for (int field = 0; field < FIELD_COUNT; field++) {
            if (ranks[field] > COMPUTED
                    && (fields[field] < getMinimum(field) || fields[field] > getMaximum(field)))
                throw new IllegalArgumentException(nameOf(field));
        }
        return fields.clone();
    }

    private int own(int field, int otherwise) {
        return ranks[field] > COMPUTED ? fields[field] : otherwise;
    }

    protected void computeFields() {
        fill(false);
    }

    /** With ownOffsets, those that the program has set take the place of the zone's. */
    private void fill(boolean ownOffsets) {
        int[] fields = this.fields;
        int offset = getTimeZone().getOffset(time);
        int saving = getTimeZone().saving(time, offset);
        fields[ZONE_OFFSET] = ownOffsets ? own(ZONE_OFFSET, offset - saving) : offset - saving;
        fields[DST_OFFSET] = ownOffsets ? own(DST_OFFSET, saving) : saving;
        int millis = Math.floorMod(time % Days.MILLIS + offsetMillis(), Days.MILLIS);
        fields[HOUR_OF_DAY] = millis / HOUR_MILLIS;
        fields[AM_PM] = fields[HOUR_OF_DAY] / 12;
        fields[HOUR] = fields[HOUR_OF_DAY] % 12;
        fields[MINUTE] = millis / 60000 % 60;
        fields[SECOND] = millis / 1000 % 60;
        fields[MILLISECOND] = millis % 1000;

        long day = day();
        long months = monthOf(day);
        int year = (int) Math.floorDiv(months, 12);
        int month = (int) (months - 12L * year);
        long monthStart = monthStart(year, month);
        long yearStart = monthStart(year, JANUARY);
        fields[ERA] = year > 0 ? AD : BC;
        fields[YEAR] = year > 0 ? year : 1 - year;
        fields[MONTH] = month;
        fields[DATE] = (int) (day - monthStart)
                + (monthStart < Days.REFORM_DAY && day >= Days.REFORM_DAY && !isProleptic ? 11 : 1);
        fields[DAY_OF_YEAR] = (int) (day - yearStart) + 1;
        fields[DAY_OF_WEEK] = Days.weekday(day);
        fields[DAY_OF_WEEK_IN_MONTH] = (int) (day - monthStart) / 7 + 1;
        fields[WEEK_OF_MONTH] = week(monthStart, day);
        int week = week(yearStart, day);
        if (week == 0) week = week(monthStart(year - 1, JANUARY), day);
        fields[WEEK_OF_YEAR] =
                month == DECEMBER && day >= weekOne(monthStart(year + 1, JANUARY)) ? 1 : week;
    }

    final int offsetMillis() {
        return fields[ZONE_OFFSET] + fields[DST_OFFSET];
    }

    /** The local day. It is split so that no time overflows. */
    final long day() {
        return time / Days.MILLIS + Math.floorDiv(time % Days.MILLIS + offsetMillis(), Days.MILLIS);
    }

    /** With 0 for 1 BC. */
    final int year() {
        return fields[ERA] == AD ? fields[YEAR] : 1 - fields[YEAR];
    }

    /** The first day of the first week of a month or a year that begins on the day given. */
    final long weekOne(long start) {
        long whole = Days.next(getFirstDayOfWeek(), start);
        return whole - start >= getMinimalDaysInFirstWeek() ? whole - 7 : whole;
    }

    private int week(long start, long day) {
        return (int) (day - weekOne(start) + 7) / 7;
    }

    public void add(int field, int amount) {
        if (amount != 0) new DateShift(this, field).add(amount);
    }

    public void roll(int field, boolean up) {
        roll(field, up ? 1 : -1);
    }

    public void roll(int field, int amount) {
        if (amount != 0) new DateShift(this, field).roll(amount);
    }

    public int getMinimum(int field) {
        switch (Objects.checkIndex(field, FIELD_COUNT)) {
            case YEAR:
            case WEEK_OF_YEAR:
            case DATE:
            case DAY_OF_YEAR:
            case DAY_OF_WEEK:
            case DAY_OF_WEEK_IN_MONTH:
                return 1;
            case ZONE_OFFSET:
                return -13 * HOUR_MILLIS;
            default:
                return 0;
        }
    }

    public int getGreatestMinimum(int field) {
        return getMinimum(field);
    }

    public int getActualMinimum(int field) {
        return getMinimum(field);
    }

    public int getMaximum(int field) {
        return new int[] {AD, 292278994, DECEMBER, 53, 6, 31, 366, SATURDAY, 6, PM, 11, 23, 59, 59, 999,
                14 * HOUR_MILLIS, 2 * HOUR_MILLIS}[field];
    }

    public int getLeastMaximum(int field) {
        switch (field) {
            case YEAR:
                return 292269054;
            case DATE:
                return 28;
            case DAY_OF_YEAR:
            case WEEK_OF_YEAR:
            case WEEK_OF_MONTH:
            case DAY_OF_WEEK_IN_MONTH:
                // The reform left October 1582 short, and its year too.
                Calendar reform = lenientCopy();
                reform.setTimeInMillis((long) Days.REFORM_DAY * Days.MILLIS);
                return Math.min(reform.getActualMaximum(field),
                        field == DAY_OF_YEAR            ? 365
                                : field == WEEK_OF_YEAR ? 52
                                                        : 4);
            case DST_OFFSET:
                return HOUR_MILLIS / 3;
            default:
                return getMaximum(field);
        }
    }

    public int getActualMaximum(int field) {
        if (field < YEAR || field == MONTH || field == DAY_OF_WEEK || field > DAY_OF_WEEK_IN_MONTH)
            return getMaximum(field);
        GregorianCalendar now = isSettled() ? this : (GregorianCalendar) lenientCopy();
        now.complete();
        int year = now.year();
        if (field == YEAR) return now.lastYear();
        boolean ofYear = field == DAY_OF_YEAR || field == WEEK_OF_YEAR;
        int month = ofYear ? JANUARY : now.fields[MONTH];
        long start = monthStart(year, month);
        long end = monthStart(year, month + (ofYear ? 12 : 1));
        switch (field) {
            case WEEK_OF_YEAR:
                return week(start, weekOne(end) - 1);
            case WEEK_OF_MONTH:
                return week(start, end - 1);
            case DAY_OF_WEEK_IN_MONTH:
                return (int) (end - Days.next(now.fields[DAY_OF_WEEK], start) + 6) / 7;
            default:
                return field == DATE && year == Days.REFORM_YEAR && month == OCTOBER ? 31
                                                                                     : (int) (end - start);
        }
    }

    /** The last year of the era in which a long can hold this day and time. */
    private int lastYear() {
        GregorianCalendar edge = (GregorianCalendar) lenientCopy();
        boolean ahead = fields[ERA] == AD;
        edge.setTimeInMillis(ahead ? Long.MAX_VALUE : Long.MIN_VALUE);
        long beyond = millisOfYear() - edge.millisOfYear();
        return edge.fields[YEAR] - ((ahead ? beyond > 0 : beyond < 0) ? 1 : 0);
    }

    private long millisOfYear() {
        return (long) fields[DAY_OF_YEAR] * Days.MILLIS
                + Math.floorMod(time % Days.MILLIS + offsetMillis(), Days.MILLIS) - offsetMillis();
    }
}
