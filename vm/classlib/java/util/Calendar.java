package java.util;

import java.io.Serializable;

/** Always lenient: a field out of range carries into the next. */
public abstract class Calendar implements Comparable<Calendar>, Cloneable, Serializable {
    public static final int ERA = 0, YEAR = 1, MONTH = 2, WEEK_OF_YEAR = 3, WEEK_OF_MONTH = 4, DATE = 5,
                            DAY_OF_MONTH = 5, DAY_OF_YEAR = 6, DAY_OF_WEEK = 7, DAY_OF_WEEK_IN_MONTH = 8,
                            AM_PM = 9, HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13,
                            MILLISECOND = 14, ZONE_OFFSET = 15, DST_OFFSET = 16, FIELD_COUNT = 17;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6,
                            SATURDAY = 7;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5, JULY = 6,
                            AUGUST = 7, SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11;
    public static final int AM = 0, PM = 1;

    protected int[] fields = new int[FIELD_COUNT];
    protected boolean[] isSet = new boolean[FIELD_COUNT];
    protected long time;
    private TimeZone zone = TimeZone.getDefault();
    /** At most one of the two is stale. */
    private boolean timeStale;
    private boolean fieldsStale = true;
    /** The fields are still those of an earlier zone. As in the JDK, get() converts them and set() keeps them. */
    private boolean rezoned;

    protected Calendar(TimeZone zone, Locale locale) {
        this();
        this.zone = zone;
    }

    protected Calendar() {
        time = System.currentTimeMillis();
    }

    public static Calendar getInstance() {
        return new GregorianCalendar();
    }

    public static Calendar getInstance(TimeZone zone) {
        return new GregorianCalendar(zone);
    }

    protected abstract void computeFields();
    protected abstract void computeTime();

    private void refreshFields() {
        if (!fieldsStale) return;
        computeFields();
        Arrays.fill(isSet, true);
        fieldsStale = false;
        rezoned = false;
    }

    public long getTimeInMillis() {
        if (timeStale) {
            computeTime();
            timeStale = false;
            fieldsStale = true;
        }
        return time;
    }

    public void setTimeInMillis(long millis) {
        time = millis;
        timeStale = false;
        fieldsStale = true;
    }

    public final Date getTime() {
        return new Date(getTimeInMillis());
    }

    public final void setTime(Date date) {
        setTimeInMillis(date.getTime());
    }

    public TimeZone getTimeZone() {
        return zone;
    }

    public void setTimeZone(TimeZone zone) {
        refreshFields();
        this.zone = zone;
        rezoned = true;
    }

    public int get(int field) {
        getTimeInMillis();
        fieldsStale |= rezoned;
        refreshFields();
        return fields[field];
    }

    /** Other ways to name a day or an hour are turned at once into DATE and HOUR_OF_DAY. */
    public void set(int field, int value) {
        refreshFields();
        if (field == DAY_OF_WEEK) value = Math.floorMod(value - SUNDAY, 7) + SUNDAY;
        int days = daysIn(field);
        if (days > 0) {
            // The day is counted in the kept fields, which get() would convert if the time were current.
            timeStale |= rezoned;
            int shift = (value - get(field)) * days;
            fields[DATE] += shift;
        }
        if (field == HOUR) fields[HOUR_OF_DAY] = fields[AM_PM] * 12 + value;
        if (field == AM_PM) fields[HOUR_OF_DAY] = value * 12 + fields[HOUR];
        if (field == HOUR_OF_DAY) {
            fields[AM_PM] = value / 12;
            fields[HOUR] = value % 12;
        }
        fields[field] = value;
        timeStale = true;
    }

    private static int daysIn(int field) {
        return field == DAY_OF_YEAR || field == DAY_OF_WEEK                                        ? 1
                : field == WEEK_OF_YEAR || field == WEEK_OF_MONTH || field == DAY_OF_WEEK_IN_MONTH ? 7
                                                                                                   : 0;
    }

    public final void set(int year, int month, int day) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, day);
    }

    public final void set(int year, int month, int day, int hour, int minute) {
        set(year, month, day);
        set(HOUR_OF_DAY, hour);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int day, int hour, int minute, int second) {
        set(year, month, day, hour, minute);
        set(SECOND, second);
    }

    public final void clear() {
        setTimeInMillis(-zone.getRawOffset());
        refreshFields();
        timeStale = true;
    }

    public void add(int field, int amount) {
        if (field == DAY_OF_WEEK) field = DATE;
        int day = get(DATE);
        if (field != YEAR && field != MONTH) {
            set(field, get(field) + amount);
        } else {
            set(field, get(field) + amount);
            set(DATE, 1);
            set(DATE, Math.min(day, getActualMaximum(DATE)));
        }
        getTimeInMillis();
    }

    /** For DATE and DAY_OF_YEAR only. */
    public int getActualMaximum(int field) {
        if (field != DATE && field != DAY_OF_YEAR)
            throw new UnsupportedOperationException("getActualMaximum of field " + field);
        Calendar last = (Calendar) clone();
        last.set(last.get(YEAR), field == DATE ? last.get(MONTH) + 1 : 12, 0);
        return last.get(field);
    }

    public int compareTo(Calendar other) {
        return Long.compare(getTimeInMillis(), other.getTimeInMillis());
    }

    public boolean before(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) > 0;
    }

    public boolean equals(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) == 0
                && zone.equals(((Calendar) other).zone);
    }

    public int hashCode() {
        return Long.hashCode(getTimeInMillis());
    }

    public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            copy.fields = fields.clone();
            copy.isSet = isSet.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
