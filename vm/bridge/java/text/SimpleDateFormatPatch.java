package java.text;

import java.util.ArrayList;
import java.util.List;
import java.util.TimeZone;
import java.util.spi.TimeZoneNameProvider;
import sun.util.calendar.ZoneInfoFile;
import sun.util.locale.provider.LocaleProviderAdapter;
import sun.util.locale.provider.ResourceBundleBasedAdapter;
import sun.util.resources.TimeZoneNamesBundle;

/** To parse a zone's name the JDK would make every name of every zone. Here it is shown a few at a time. */
final class SimpleDateFormatPatch {
    private static final int ZONES_AT_A_TIME = 8;

    private static native int own$subParseZoneString(SimpleDateFormat self, String text, int at, CalendarBuilder to);

    static int subParseZoneString(SimpleDateFormat self, String text, int at, CalendarBuilder to) {
        DateFormatSymbols symbols = self.getDateFormatSymbols();
        if (!DateFormatSymbolsPatch.hasUsualZones(symbols)) return own$subParseZoneString(self, text, at, to);
        List<String> ids = new ArrayList<>();
        for (TimeZone zone : new TimeZone[] {self.getTimeZone(), TimeZone.getDefault()}) {
            if (ZoneInfoFile.isKnown(zone.getID())) ids.add(zone.getID());
        }
        int end = parseAmong(ids, self, text, at, to);
        if (end > 0 || !Character.isLetter(text.charAt(at))) return end;
        LocaleProviderAdapter adapter = LocaleProviderAdapter.getAdapter(TimeZoneNameProvider.class, symbols.locale);
        TimeZoneNamesBundle names =
                ((ResourceBundleBasedAdapter) adapter).getLocaleData().getTimeZoneNames(symbols.locale);
        for (; names != null; names = names.parent()) {
            for (String id : names.ownKeys()) {
                if (ZoneInfoFile.isKnown(id)) ids.add(id);
                if (ids.size() == ZONES_AT_A_TIME && (end = parseAmong(ids, self, text, at, to)) > 0) return end;
            }
        }
        return parseAmong(ids, self, text, at, to);
    }

    /** Empties the list. The JDK fills in each empty name when it comes to it. */
    private static int parseAmong(List<String> ids, SimpleDateFormat self, String text, int at, CalendarBuilder to) {
        String[][] rows = new String[ids.size()][];
        for (int i = 0; i < rows.length; i++) rows[i] = new String[] {ids.get(i), "", "", "", "", "", ""};
        ids.clear();
        DateFormatSymbolsPatch.SHOWN.set(rows);
        try {
            return own$subParseZoneString(self, text, at, to);
        } finally {
            DateFormatSymbolsPatch.SHOWN.remove();
        }
    }
}
