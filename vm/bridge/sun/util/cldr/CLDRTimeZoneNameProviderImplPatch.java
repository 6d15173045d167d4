package sun.util.cldr;

import java.util.Arrays;
import java.util.Locale;
import sun.util.calendar.ZoneInfoFile;

final class CLDRTimeZoneNameProviderImplPatch {
    private static native void own$deriveFallbackName(
            CLDRTimeZoneNameProviderImpl self, String[] names, int index, Locale locale, boolean isFixed);

    /** It is called for every zone in turn, and must not load the rules of each. */
    static void deriveFallbackNames(CLDRTimeZoneNameProviderImpl self, String[] names, Locale locale) {
        if (!ZoneInfoFile.isKnown(names[0])) {
            // The core's database may be newer than the JDK's.
            Arrays.fill(names, names[0]);
            return;
        }
        boolean isFixed = ZoneInfoFile.isFixed(names[0]);
        for (int i = 1; i < names.length; i++) own$deriveFallbackName(self, names, i, locale, isFixed);
    }
}
