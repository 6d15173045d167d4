package sun.util.cldr;

import java.util.Locale;
import sun.util.calendar.ZoneInfoFile;

final class CLDRTimeZoneNameProviderImplPatch {
    private static native void own$deriveFallbackName(
            CLDRTimeZoneNameProviderImpl self, String[] names, int index, Locale locale, boolean isFixed);

    /** It is called for every zone in turn, and must not load the rules of each. */
    static void deriveFallbackNames(CLDRTimeZoneNameProviderImpl self, String[] names, Locale locale) {
        boolean isFixed = ZoneInfoFile.isFixed(names[0]);
        for (int i = 1; i < names.length; i++) own$deriveFallbackName(self, names, i, locale, isFixed);
    }
}
