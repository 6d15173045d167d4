package java.util;

import java.io.Serializable;
import wkheap.Regions;

/** UTC, GMT, fixed offsets such as "GMT+05:30", and named zones. As in the JDK, an unknown name gives GMT. */
public abstract class TimeZone implements Cloneable, Serializable {
    public static final int SHORT = 0, LONG = 1;

    private static TimeZone chosen;

    private String id;

    public TimeZone() {}

    public abstract int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis);
    public abstract int getRawOffset();
    public abstract boolean useDaylightTime();

    public int getOffset(long time) {
        if (!useDaylightTime()) return getRawOffset();
        Calendar c = new GregorianCalendar(new Fixed("", getRawOffset()), null);
        c.setTimeInMillis(time);
        return getOffset(c.get(Calendar.ERA), c.get(Calendar.YEAR), c.get(Calendar.MONTH),
                c.get(Calendar.DATE), c.get(Calendar.DAY_OF_WEEK),
                Math.floorMod(time + getRawOffset(), Days.MILLIS));
    }

    public int getDSTSavings() {
        return useDaylightTime() ? 3600000 : 0;
    }

    public boolean inDaylightTime(Date date) {
        return saving(date.getTime(), getOffset(date.getTime())) != 0;
    }

    /** How much of the offset at that time is daylight saving. */
    int saving(long time, int offset) {
        return offset - getRawOffset();
    }

    /** An instant that has the offsets which go with a local time. */
    long instantForOffsets(long wall) {
        return wall - getRawOffset();
    }

    String abbreviation(long time) {
        Regions regions = Regions.ofJdk();
        return regions == null ? id : regions.shortName(this, time, Locale.US);
    }

    /** The local time that the arguments of getOffset name, counted as if it were UTC. */
    static long checkedWall(int era, int year, int month, int day, int dayOfWeek, int millis) {
        if (era == GregorianCalendar.BC) year = 1 - year;
        long start = Days.monthStart(year, month, true);
        if (era >>> 1 != 0 || month < 0 || month > 11 || day < 1
                || start + day > Days.monthStart(year, month + 1, true) || dayOfWeek < 1 || dayOfWeek > 7
                || millis < 0 || millis >= Days.MILLIS)
            throw new IllegalArgumentException();
        return (start + day - 1) * Days.MILLIS + millis;
    }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    public String toString() {
        return getClass().getName() + "[id=\"" + id + "\",offset=" + getRawOffset() + ']';
    }

    public String getID() {
        return id;
    }

    public void setID(String id) {
        this.id = Objects.requireNonNull(id);
    }

    public static TimeZone getDefault() {
        return chosen != null ? (TimeZone) chosen.clone() : new Fixed("UTC", 0);
    }

    public static void setDefault(TimeZone zone) {
        chosen = zone;
    }

    public static String[] getAvailableIDs() {
        if (NamedZone.count() == 0) return new String[] {"GMT", "UTC"};
        String[] ids = new String[NamedZone.count()];
        for (int i = 0; i < ids.length; i++) ids[i] = NamedZone.idOf(i);
        return ids;
    }

    public static TimeZone getTimeZone(String id) {
        if (id.equals("UTC") || id.equals("GMT")) return new Fixed(id, 0);
        if (id.startsWith("GMT") && id.matches("GMT[+-]([01]?\\d|2[0-3])(:?[0-5]\\d)?")) {
            String digits = id.substring(4).replace(":", "");
            int clock = Integer.parseInt(digits) * (digits.length() > 2 ? 1 : 100);
            int offset = (clock / 100 * 60 + clock % 100) * 60000;
            return new Fixed(
                    id.substring(0, 4) + twoDigits(clock / 100) + ':' + twoDigits(clock % 100),
                    id.charAt(3) == '-' ? -offset : offset);
        }
        if (id.startsWith("SystemV/")) return Regions.get("the time zone ".concat(id)).zone(id);
        int number = NamedZone.numberOf(id);
        return number < 0 ? new Fixed("GMT", 0) : new NamedZone(id, number);
    }

    private static String twoDigits(int value) {
        return (value < 10 ? "0" : "") + value;
    }

    static final class Fixed extends TimeZone {
        int offset;

        Fixed(String id, int offset) {
            setID(id);
            this.offset = offset;
        }

        public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
            checkedWall(era, year, month, day, dayOfWeek, millis);
            return offset;
        }

        public int getRawOffset() {
            return offset;
        }

        public boolean useDaylightTime() {
            return false;
        }

        String abbreviation(long time) {
            return getID();
        }

        public boolean equals(Object other) {
            return other instanceof Fixed && getID().equals(((Fixed) other).getID())
                    && offset == ((Fixed) other).offset;
        }

        public int hashCode() {
            return offset;
        }
    }
}
