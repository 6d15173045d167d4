package java.util;

import java.io.Serializable;

/**
 * UTC, GMT and fixed offsets such as "GMT+05:30". Any other name gives GMT, as an unknown one does in the
 * JDK.
 */
public abstract class TimeZone implements Cloneable, Serializable {
    private static TimeZone chosen;

    private String id;

    public TimeZone() {}

    public abstract int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis);
    public abstract int getRawOffset();
    public abstract boolean useDaylightTime();

    public int getOffset(long time) {
        if (!useDaylightTime()) return getRawOffset();
        Calendar c = Calendar.getInstance(new Fixed("", getRawOffset()));
        c.setTimeInMillis(time);
        return getOffset(c.get(Calendar.ERA), c.get(Calendar.YEAR), c.get(Calendar.MONTH),
                c.get(Calendar.DATE), c.get(Calendar.DAY_OF_WEEK),
                Math.floorMod(time + getRawOffset(), GregorianCalendar.DAY_MILLIS));
    }

    public String getID() {
        return id;
    }

    public void setID(String id) {
        this.id = Objects.requireNonNull(id);
    }

    public static TimeZone getDefault() {
        return chosen != null ? chosen : new Fixed("UTC", 0);
    }

    public static void setDefault(TimeZone zone) {
        chosen = zone;
    }

    public static String[] getAvailableIDs() {
        return new String[] {"GMT", "UTC"};
    }

    public static TimeZone getTimeZone(String id) {
        if (id.equals("UTC")) return new Fixed(id, 0);
        if (id.length() > 4 && id.matches("GMT[+-]([01]?\\d|2[0-3])(:?[0-5]\\d)?")) {
            String digits = id.substring(4).replace(":", "");
            int clock = Integer.parseInt(digits) * (digits.length() > 2 ? 1 : 100);
            int offset = (clock / 100 * 60 + clock % 100) * 60000;
            return new Fixed(
                    id.substring(0, 4) + Date.twoDigits(clock / 100) + ':' + Date.twoDigits(clock % 100),
                    id.charAt(3) == '-' ? -offset : offset);
        }
        return new Fixed("GMT", 0);
    }

    private static final class Fixed extends TimeZone {
        private final int offset;

        Fixed(String id, int offset) {
            setID(id);
            this.offset = offset;
        }

        public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
            if (era >>> 1 != 0 || month < 0 || month > 11 || day < 1 || day > 31 || dayOfWeek < 1
                    || dayOfWeek > 7 || millis < 0 || millis >= GregorianCalendar.DAY_MILLIS)
                throw new IllegalArgumentException();
            return offset;
        }

        public int getRawOffset() {
            return offset;
        }

        public boolean useDaylightTime() {
            return false;
        }

        public boolean equals(Object other) {
            return other instanceof Fixed && getID().equals(((Fixed) other).getID());
        }

        public int hashCode() {
            return offset;
        }
    }
}
