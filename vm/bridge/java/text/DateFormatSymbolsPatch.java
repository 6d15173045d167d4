package java.text;

final class DateFormatSymbolsPatch {
    /** The zones among which a name is being parsed. */
    static final ThreadLocal<String[][]> SHOWN = new ThreadLocal<>();

    private static native String[][] own$getZoneStringsWrapper(DateFormatSymbols self);

    static boolean hasUsualZones(DateFormatSymbols self) {
        return self.getClass() == DateFormatSymbols.class && !self.isZoneStringsSet;
    }

    /** For equals and hashCode, the locale stands for the usual names. */
    static String[][] getZoneStringsWrapper(DateFormatSymbols self) {
        if (!hasUsualZones(self)) return own$getZoneStringsWrapper(self);
        return SHOWN.get() != null ? SHOWN.get() : new String[][] {{self.locale.toString()}};
    }
}
