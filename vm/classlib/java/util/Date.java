package java.util;

import java.io.Serializable;

public class Date implements Comparable<Date>, Cloneable, Serializable {
    private long millis;

    public Date() {
        this(System.currentTimeMillis());
    }

    public Date(long millis) {
        this.millis = millis;
    }

    public long getTime() {
        return millis;
    }

    public void setTime(long millis) {
        this.millis = millis;
    }

    public boolean before(Date other) {
        return millis < other.millis;
    }

    public boolean after(Date other) {
        return millis > other.millis;
    }

    public int compareTo(Date other) {
        return Long.compare(millis, other.millis);
    }

    public boolean equals(Object other) {
        return other instanceof Date && ((Date) other).millis == millis;
    }

    public int hashCode() {
        return Long.hashCode(millis);
    }

    public Object clone() {
        return new Date(millis);
    }

    private static String name(String names, int index) {
        return names.substring(3 * index, 3 * index + 3);
    }

    static String twoDigits(int value) {
        return (value < 10 ? "0" : "") + value;
    }

    public String toString() {
        Calendar c = Calendar.getInstance();
        c.setTimeInMillis(millis);
        return name("SunMonTueWedThuFriSat", c.get(Calendar.DAY_OF_WEEK) - 1) + ' '
                + name("JanFebMarAprMayJunJulAugSepOctNovDec", c.get(Calendar.MONTH)) + ' '
                + twoDigits(c.get(Calendar.DATE)) + ' ' + twoDigits(c.get(Calendar.HOUR_OF_DAY)) + ':'
                + twoDigits(c.get(Calendar.MINUTE)) + ':' + twoDigits(c.get(Calendar.SECOND)) + ' '
                + c.getTimeZone().getID() + ' ' + c.get(Calendar.YEAR);
    }
}
