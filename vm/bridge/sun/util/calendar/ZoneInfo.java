package sun.util.calendar;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import java.util.TimeZone;
import wkheap.bridge.Table;

/** A zone of the JDK's database. Programs meet one only for SystemV's, which the core has not got. */
public final class ZoneInfo extends TimeZone {
    private static final String SYSTEM_V = "SystemV/";
    private static final int HOUR_MILLIS = 3600000;

    private final String region;
    private final int rawOffset;
    private final int savings;

    ZoneInfo(String id) {
        setID(region = id);
        if (id.startsWith(SYSTEM_V)) {
            // The rest is like EST5 or EST5EDT.
            boolean saves = id.endsWith("DT");
            String hours = id.substring(SYSTEM_V.length() + 3, id.length() - (saves ? 3 : 0));
            rawOffset = -HOUR_MILLIS * Integer.parseInt(hours);
            savings = saves ? HOUR_MILLIS : 0;
        } else {
            TimeZone known = TimeZone.getTimeZone(id);
            rawOffset = known.getRawOffset();
            savings = known.getDSTSavings();
        }
    }

    public static TimeZone getTimeZone(String id) {
        return ZoneInfoFile.getZoneInfo(id);
    }

    public static Map<String, String> getAliasTable() {
        return Table.find("zones", "aliases");
    }

    public int getOffset(long time) {
        ZoneId zone = ZoneId.of(ZoneInfoFile.resolved(region));
        return 1000 * zone.getRules().getOffset(Instant.ofEpochMilli(time)).getTotalSeconds();
    }

    public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
        // That one checks the arguments.
        TimeZone.getTimeZone("UTC").getOffset(era, year, month, day, dayOfWeek, millis);
        LocalDate date = LocalDate.of(era == 0 ? 1 - year : year, month + 1, day);
        return getOffset(date.toEpochDay() * 24 * HOUR_MILLIS + millis - rawOffset);
    }

    public int getRawOffset() {
        return rawOffset;
    }

    public int getDSTSavings() {
        return savings;
    }

    public boolean useDaylightTime() {
        return savings != 0;
    }

    public boolean equals(Object other) {
        return other instanceof ZoneInfo && region.equals(((ZoneInfo) other).region)
                && getID().equals(((ZoneInfo) other).getID());
    }

    public int hashCode() {
        return region.hashCode();
    }
}
