package sun.util.locale.provider;

import java.util.Locale;
import sun.util.calendar.ZoneInfoFile;

final class TimeZoneNameUtilityPatch {
    private static final int NAMES = 6;

    private static native String[] own$retrieveDisplayNamesImpl(String id, Locale locale);

    /** To learn that an ID such as GMT+05:30 has no names, the JDK would list all zones. */
    static String[] retrieveDisplayNamesImpl(String id, Locale locale) {
        if (ZoneInfoFile.isKnown(id) || TimeZoneNameUtility.canonicalTZID(id).isPresent())
            return own$retrieveDisplayNamesImpl(id, locale);
        String[] none = new String[1 + NAMES];
        none[0] = id;
        return none;
    }
}
