package sun.util.calendar;

import java.time.ZoneId;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import wkheap.bridge.Table;

/** What the JDK's formats ask of its zones. */
public final class ZoneInfoFile {
    private ZoneInfoFile() {}

    /** What one of Java's own three-letter IDs stands for. */
    static String resolved(String id) {
        return id.length() == 3 ? ZoneId.SHORT_IDS.getOrDefault(id, id) : id;
    }

    public static boolean isKnown(String id) {
        return Table.find("zones", "rules").containsKey(id) || !resolved(id).equals(id);
    }

    /** An unknown ID gives GMT, which is. */
    public static boolean isFixed(String id) {
        id = resolved(id);
        return !isKnown(id) || Table.find("zones", "fixed").containsKey(id);
    }

    public static ZoneInfo getZoneInfo(String id) {
        return isKnown(id) ? new ZoneInfo(id) : null;
    }

    public static String[] getZoneIds() {
        Set<String> ids = new TreeSet<>(Table.find("zones", "rules").keySet());
        ids.addAll(ZoneId.SHORT_IDS.keySet());
        return ids.toArray(new String[0]);
    }

    public static Stream<String> zoneIds() {
        return Stream.of(getZoneIds());
    }

    public static String toCustomID(int offsetMillis) {
        int minutes = Math.abs(offsetMillis / 60000);
        String clock = Integer.toString(10000 + minutes / 60 * 100 + minutes % 60);
        return (offsetMillis <= -60000 ? "GMT-" : "GMT+") + clock.substring(1, 3) + ':' + clock.substring(3);
    }
}
