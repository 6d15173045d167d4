package java.text;

import java.util.Arrays;

final class DateFormatSymbolsPatch {
    /** The zones among which a name is being parsed. */
    static final ThreadLocal<String[][]> SHOWN = new ThreadLocal<>();

    private static native String[][] own$getZoneStringsWrapper(DateFormatSymbols self);

    static boolean hasUsualZones(DateFormatSymbols self) {
        return self.getClass() == DateFormatSymbols.class && !self.isZoneStringsSet;
    }

    static String[][] getZoneStringsWrapper(DateFormatSymbols self) {
        return hasUsualZones(self) && SHOWN.get() != null ? SHOWN.get() : own$getZoneStringsWrapper(self);
    }

    private static Object[] allButZones(DateFormatSymbols self) {
        return new Object[] {self.eras, self.months, self.shortMonths, self.weekdays, self.shortWeekdays, self.ampms,
            self.localPatternChars};
    }

    /** The names of all zones take much room, so they are made only if nothing else decides. */
    static boolean equals(DateFormatSymbols self, Object other) {
        if (other == null || other.getClass() != self.getClass()) return false;
        DateFormatSymbols that = (DateFormatSymbols) other;
        if (!Arrays.deepEquals(allButZones(self), allButZones(that))) return false;
        return self == that || hasUsualZones(self) && hasUsualZones(that) && self.locale.equals(that.locale)
                || Arrays.deepEquals(own$getZoneStringsWrapper(self), own$getZoneStringsWrapper(that));
    }

    static int hashCode(DateFormatSymbols self) {
        return Arrays.deepHashCode(allButZones(self));
    }
}
