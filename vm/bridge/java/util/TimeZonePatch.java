package java.util;

import java.time.ZoneId;
import java.time.ZoneOffset;
import sun.util.calendar.ZoneInfoFile;
import wkheap.Lacking;
import wkheap.Locales;

final class TimeZonePatch {
    static final TimeZone NO_TIMEZONE = null;

    static native String own$getDisplayName(TimeZone self, boolean saves, int style, Locale locale);
    private static native boolean own$hasSameRules(TimeZone self, TimeZone other);

    static TimeZone getDefaultRef() {
        return TimeZone.getDefault();
    }

    public static ZoneId toZoneId(TimeZone self) {
        String id = self.getID();
        return id.length() == 3 ? ZoneId.of(id, ZoneId.SHORT_IDS) : ZoneId.of(id);
    }

    public static TimeZone getTimeZone(ZoneId zone) {
        String id = zone.getId();
        int seconds = zone instanceof ZoneOffset ? ((ZoneOffset) zone).getTotalSeconds() : 0;
        if (seconds % 60 != 0 && Locales.hasNewerJdk()) return new TimeZone.Fixed("GMT" + id, 1000 * seconds);
        if (zone instanceof ZoneOffset) return TimeZone.getTimeZone(id.equals("Z") ? "UTC" : "GMT" + id);
        return TimeZone.getTimeZone(id.startsWith("UT") && id.length() > 3 ? id.replaceFirst("UTC?", "GMT") : id);
    }

    public static String[] getAvailableIDs(int rawOffset) {
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < NamedZone.count(); i++) {
            String id = NamedZone.idOf(i);
            if (new NamedZone(id, i).getRawOffset() == rawOffset) ids.add(id);
        }
        Collections.sort(ids);
        return ids.toArray(new String[0]);
    }

    public static boolean hasSameRules(TimeZone self, TimeZone other) {
        if (self instanceof NamedZone && other instanceof NamedZone)
            return NamedZone.haveSameRules(((NamedZone) self).number, ((NamedZone) other).number);
        return own$hasSameRules(self, other) && !hasHistory(self) && !hasHistory(other);
    }

    private static boolean hasHistory(TimeZone zone) {
        return zone instanceof NamedZone && !ZoneInfoFile.isFixed(zone.getID());
    }

    public static void setRawOffset(TimeZone self, int offset) {
        if (self instanceof TimeZone.Fixed) {
            ((TimeZone.Fixed) self).offset = offset;
        } else if (offset != self.getRawOffset()) {
            throw new Lacking("TimeZone.setRawOffset for a named zone");
        }
    }
}
