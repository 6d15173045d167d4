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
