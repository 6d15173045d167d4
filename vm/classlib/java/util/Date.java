package java.util;

import java.io.Serializable;

public class Date implements Comparable<Date>, Cloneable, Serializable {
    long millis;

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

    /** A Timestamp keeps its fraction of a second apart, so the JDK asks a subclass for its time. */
    public boolean before(Date other) {
        return getTime() < other.getTime();
    }

    public boolean after(Date other) {
        return getTime() > other.getTime();
    }

    public int compareTo(Date other) {
        return Long.compare(getTime(), other.getTime());
    }

    public boolean equals(Object other) {
        return other instanceof Date && ((Date) other).getTime() == getTime();
    }

    public int hashCode() {
        return Long.hashCode(getTime());
    }

    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    public String toString() {
        Calendar calendar = new GregorianCalendar(TimeZone.getDefault(), null);
        calendar.setTimeInMillis(millis);
        return new DateText(calendar, null).expand("a b d T Z ") + calendar.get(Calendar.YEAR);
    }
}
