package java.util;

import java.io.Serializable;
import wkheap.Lacking;
import wkheap.Locales;
import wkheap.Regions;

/** Fields and time are each worked out from the other only when they are asked for. */
public abstract class Calendar implements Comparable<Calendar>, Cloneable, Serializable {
    public static final int ERA = 0, YEAR = 1, MONTH = 2, WEEK_OF_YEAR = 3, WEEK_OF_MONTH = 4, DATE = 5,
                            DAY_OF_MONTH = 5, DAY_OF_YEAR = 6, DAY_OF_WEEK = 7, DAY_OF_WEEK_IN_MONTH = 8,
                            AM_PM = 9, HOUR = 10, HOUR_OF_DAY = 11, MINUTE = 12, SECOND = 13,
                            MILLISECOND = 14, ZONE_OFFSET = 15, DST_OFFSET = 16, FIELD_COUNT = 17;
    public static final int SUNDAY = 1, MONDAY = 2, TUESDAY = 3, WEDNESDAY = 4, THURSDAY = 5, FRIDAY = 6,
                            SATURDAY = 7;
    public static final int JANUARY = 0, FEBRUARY = 1, MARCH = 2, APRIL = 3, MAY = 4, JUNE = 5, JULY = 6,
                            AUGUST = 7, SEPTEMBER = 8, OCTOBER = 9, NOVEMBER = 10, DECEMBER = 11, UNDECIMBER = 12;
    public static final int AM = 0, PM = 1;
    public static final int ALL_STYLES = 0, SHORT = 1, LONG = 2, SHORT_FORMAT = 1, LONG_FORMAT = 2, NARROW_FORMAT = 4,
                            SHORT_STANDALONE = 0x8001, LONG_STANDALONE = 0x8002, NARROW_STANDALONE = 0x8004;

    static final int UNSET = 0, COMPUTED = 1;
    private static final int WEEKS_DUE = -1;

    protected int[] fields = new int[FIELD_COUNT];
    protected boolean[] isSet = new boolean[FIELD_COUNT];
    protected long time;
    protected boolean isTimeSet;
    protected boolean areFieldsSet;
    /** UNSET, COMPUTED, or more for a field that the program has set: the later, the higher. */
    int[] ranks = new int[FIELD_COUNT];
    /** COMPUTED when every field is. WEEKS_DUE if the weeks are to be counted again when they settle. */
    private int topRank;
    private TimeZone zone;
    private boolean lenient = true;
    private int firstDayOfWeek = SUNDAY;
    private int minimalDays = 1;

    protected Calendar() {
        this(TimeZone.getDefault(), Locales.forFormats);
    }

    /** As in CLDC, a new calendar has the present time. */
    protected Calendar(TimeZone zone, Locale locale) {
        this.zone = zone;
        time = System.currentTimeMillis();
        isTimeSet = true;
        if (locale == null) return;
        int rule = Locales.knownWeekRule(locale);
        if (rule == 0) rule = Regions.of(locale).weekRule(locale);
        firstDayOfWeek = rule >> 8;
        minimalDays = rule & 0xff;
    }

    public static Calendar getInstance() {
        return getInstance(TimeZone.getDefault(), Locales.forFormats);
    }

    public static Calendar getInstance(TimeZone zone) {
        return getInstance(zone, Locales.forFormats);
    }

    public static Calendar getInstance(Locale locale) {
        boolean mayNameZone = locale != null && locale.rest != null;
        return getInstance(mayNameZone ? Regions.of(locale).zoneOf(locale) : TimeZone.getDefault(), locale);
    }

    public static Calendar getInstance(TimeZone zone, Locale locale) {
        if (locale == null || locale.rest == null && !locale.toString().equals("th_TH"))
            return new GregorianCalendar(zone, locale);
        return Regions.get("the calendar of the locale " + locale).calendar(zone, locale);
    }

    protected abstract void computeFields();
    protected abstract void computeTime();

    // The JDK leaves these abstract. CLDC has none of them, so a subclass need not have them either.
    public void add(int field, int amount) {
        throw new AbstractMethodError("add");
    }

    public void roll(int field, boolean up) {
        throw new AbstractMethodError("roll");
    }

    public int getMinimum(int field) {
        throw new AbstractMethodError("getMinimum");
    }

    public int getMaximum(int field) {
        throw new AbstractMethodError("getMaximum");
    }

    public int getGreatestMinimum(int field) {
        throw new AbstractMethodError("getGreatestMinimum");
    }

    public int getLeastMaximum(int field) {
        throw new AbstractMethodError("getLeastMaximum");
    }

    public int getActualMinimum(int field) {
        throw new Lacking("getActualMinimum for calendars other than the Gregorian");
    }

    public int getActualMaximum(int field) {
        throw new Lacking("getActualMaximum for calendars other than the Gregorian");
    }

    public void roll(int field, int amount) {
        for (; amount != 0; amount -= Integer.signum(amount)) roll(field, amount > 0);
    }

    /** Forgets which fields the program has set, now that they agree with the time. */
    private void settle() {
        switch (topRank) {
            case COMPUTED:
                break;
            default:
                for (int field = 0; field < FIELD_COUNT; field++) {
                    ranks[field] = COMPUTED;
                    isSet[field] = true;
                }
                topRank = COMPUTED;
                break;
            case WEEKS_DUE:
                topRank = UNSET;
                settle();
                renumberWeeks();
        }
    }

    final boolean isSettled() {
        return areFieldsSet && topRank == COMPUTED;
    }

    private void updateTime() {
        if (isTimeSet) return;
        computeTime();
        isTimeSet = true;
    }

    protected void complete() {
        updateTime();
        if (!areFieldsSet) computeFields();
        areFieldsSet = true;
        settle();
    }

    public long getTimeInMillis() {
        updateTime();
        return time;
    }

    public void setTimeInMillis(long millis) {
        areFieldsSet = isSettled() && time == millis;
        time = millis;
        isTimeSet = true;
        complete();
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
        this.zone = zone;
        outdateFields();
    }

    /** Fields that have not settled keep their ranks, for the next time that they are resolved. */
    private void outdateFields() {
        if (topRank == WEEKS_DUE) {
            for (int rank : ranks) topRank = Math.max(topRank, Math.max(rank, COMPUTED) + 1);
        }
        if (areFieldsSet && topRank != COMPUTED && this instanceof GregorianCalendar)
            new GivenDate((GregorianCalendar) this).zeroWhatHadNoPart();
        areFieldsSet = false;
    }

    public boolean isLenient() {
        return lenient;
    }

    public void setLenient(boolean lenient) {
        this.lenient = lenient;
    }

    public int getFirstDayOfWeek() {
        return firstDayOfWeek;
    }

    public void setFirstDayOfWeek(int day) {
        if (day == firstDayOfWeek) return;
        firstDayOfWeek = day;
        renumberWeeks();
    }

    public int getMinimalDaysInFirstWeek() {
        return minimalDays;
    }

    public void setMinimalDaysInFirstWeek(int days) {
        if (days == minimalDays) return;
        minimalDays = days;
        renumberWeeks();
    }

    /** A week that the program has set keeps its number, unless one of four fields is yet to be computed. */
    private void renumberWeeks() {
        boolean ofYear = ranks[WEEK_OF_YEAR] == COMPUTED;
        boolean ofMonth = ranks[WEEK_OF_MONTH] == COMPUTED;
        if (ofYear || ofMonth) {
            Calendar copy = lenientCopy();
            copy.clear(WEEK_OF_YEAR);
            copy.clear(WEEK_OF_MONTH);
            if (ofYear) fields[WEEK_OF_YEAR] = copy.get(WEEK_OF_YEAR);
            if (ofMonth) fields[WEEK_OF_MONTH] = copy.get(WEEK_OF_MONTH);
        }
        boolean areComplete = isSet(WEEK_OF_YEAR) && isSet(WEEK_OF_MONTH) && isSet(DAY_OF_YEAR)
                && isSet(DAY_OF_WEEK_IN_MONTH);
        if (areFieldsSet && !areComplete) topRank = WEEKS_DUE;
    }

    final Calendar lenientCopy() {
        Calendar copy = (Calendar) clone();
        copy.lenient = true;
        return copy;
    }

    public int get(int field) {
        complete();
        return fields[field];
    }

    protected final int internalGet(int field) {
        return fields[field];
    }

    public final boolean isSet(int field) {
        return ranks[field] != UNSET;
    }

    public void set(int field, int value) {
        if (areFieldsSet) settle();
        fields[field] = value;
        isSet[field] = true;
        topRank = Math.max(topRank, COMPUTED) + 1;
        ranks[field] = topRank;
        isTimeSet = false;
        areFieldsSet = false;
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
        for (int field = 0; field < FIELD_COUNT; field++) unset(field);
    }

    public final void clear(int field) {
        outdateFields();
        unset(field);
    }

    private void unset(int field) {
        fields[field] = 0;
        isSet[field] = false;
        ranks[field] = UNSET;
        topRank = Math.max(topRank, COMPUTED) + 1;
        isTimeSet = false;
        areFieldsSet = false;
    }

    /** Comparing calendars must neither resolve their fields nor refuse them. */
    private long peekTime() {
        return isTimeSet ? time : lenientCopy().getTimeInMillis();
    }

    public int compareTo(Calendar other) {
        return Long.compare(peekTime(), other.peekTime());
    }

    public boolean before(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) > 0;
    }

    public boolean equals(Object other) {
        if (!(other instanceof Calendar)) return false;
        Calendar that = (Calendar) other;
        return lenient == that.lenient && firstDayOfWeek == that.firstDayOfWeek
                && minimalDays == that.minimalDays && zone.equals(that.zone) && compareTo(that) == 0;
    }

    public int hashCode() {
        return Long.hashCode(peekTime()) ^ zone.hashCode();
    }

    public String toString() {
        StringBuilder text = new StringBuilder(getClass().getName()).append("[time=");
        text.append(isTimeSet ? Long.toString(time) : "?").append(",zone=").append(zone.getID());
        for (int field = 0; field < FIELD_COUNT; field++)
            text.append(',')
                    .append(nameOf(field))
                    .append('=')
                    .append(isSet(field) ? "" + fields[field] : "?");
        return text.append(']').toString();
    }

    static String nameOf(int field) {
        String names = "ERA YEAR MONTH WEEK_OF_YEAR WEEK_OF_MONTH DAY_OF_MONTH DAY_OF_YEAR DAY_OF_WEEK "
                + "DAY_OF_WEEK_IN_MONTH AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND ZONE_OFFSET DST_OFFSET ";
        int start = 0;
        for (; field > 0; field--) start = names.indexOf(' ', start) + 1;
        return names.substring(start, names.indexOf(' ', start));
    }

    public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            copy.fields = fields.clone();
            copy.isSet = isSet.clone();
            copy.ranks = ranks.clone();
            copy.zone = (TimeZone) zone.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
