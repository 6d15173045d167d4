package java.util;

import wkheap.Regions;

/** A zone of the time zone database, whose rules a device would keep in ROM. */
final class NamedZone extends TimeZone {
    final int number;

    NamedZone(String id, int number) {
        setID(id);
        this.number = number;
    }

    /** Zones are numbered from 0. An unknown name gives -1. */
    static native int numberOf(String id);
    /** How many zones are listed. */
    static native int count();
    static native String idOf(int number);
    private static native int offsetAt(int number, long time);
    private static native int savingAt(int number, long time);
    private static native int rawOffset(int number);
    private static native int dstSavings(int number);
    static native boolean haveSameRules(int number, int other);
    /** Null if the JDK's is not known. */
    private static native String abbreviationAt(int number, long time);

    public int getOffset(long time) {
        return offsetAt(number, time);
    }

    public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
        return getOffset(checkedWall(era, year, month, day, dayOfWeek, millis) - getRawOffset());
    }

    public int getRawOffset() {
        return rawOffset(number);
    }

    public int getDSTSavings() {
        return dstSavings(number);
    }

    public boolean useDaylightTime() {
        return getDSTSavings() != 0;
    }

    int saving(long time, int offset) {
        return savingAt(number, time);
    }

    /**
     * A time that is skipped takes the offset from before, and one that comes twice the offset from after.
     */
    long instantForOffsets(long wall) {
        return wall - getOffset(wall + Days.MILLIS);
    }

    String abbreviation(long time) {
        String name = abbreviationAt(number, time);
        if (name != null) return name;
        return Regions.get("the short name of the time zone ".concat(getID())).shortName(this, time, Locale.US);
    }

    public boolean equals(Object other) {
        return other instanceof NamedZone && number == ((NamedZone) other).number
                && getID().equals(((NamedZone) other).getID());
    }

    public int hashCode() {
        return number;
    }
}
