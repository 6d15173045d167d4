package java.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import java.util.spi.TimeZoneNameProvider;
import sun.util.calendar.ZoneInfoFile;
import sun.util.locale.provider.LocaleProviderAdapter;
import sun.util.locale.provider.ResourceBundleBasedAdapter;
import sun.util.resources.TimeZoneNamesBundle;
import wkheap.bridge.Table;

/** To parse a zone's name the JDK would make all names of all zones. It is shown only those that may fit. */
final class SimpleDateFormatPatch {
    private static final int ALL_ZONES = 1024;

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
        TimeZoneNamesBundle names =
                namesOf(LocaleProviderAdapter.getAdapter(TimeZoneNameProvider.class, symbols.locale), symbols.locale);
        TimeZoneNamesBundle older = namesOf(LocaleProviderAdapter.forJRE(), symbols.locale);
        for (TimeZoneNamesBundle each = names; each != null; each = each.parent()) {
            for (String id : each.ownKeys()) {
                if (!ZoneInfoFile.isKnown(id) || !mayFit(id, names, older, text, at)) continue;
                ids.add(id);
                if ((end = parseAmong(ids, self, text, at, to)) > 0) return end;
            }
        }
        // The zones that no bundle lists come last, in the order of a set of all zones.
        Set<String> unlisted = new HashSet<>(ALL_ZONES);
        for (String id : Table.find("zones", "rules").keySet()) {
            if (!names.containsKey(id) && mayFit(id, names, older, text, at)) unlisted.add(id);
        }
        ids.addAll(unlisted);
        return parseAmong(ids, self, text, at, to);
    }

    private static boolean mayFit(
            String id, TimeZoneNamesBundle names, TimeZoneNamesBundle older, String text, int at) {
        return isNamed(id, names, text, at) || isNamed(id, older, text, at) || hasCity(id, names, text);
    }

    private static TimeZoneNamesBundle namesOf(LocaleProviderAdapter adapter, Locale locale) {
        return ((ResourceBundleBasedAdapter) adapter).getLocaleData().getTimeZoneNames(locale);
    }

    private static boolean isNamed(String id, TimeZoneNamesBundle names, String text, int at) {
        for (; names != null; names = names.parent()) {
            String[] row = (String[]) names.handleGetObject(id);
            for (int i = 1; row != null && i < row.length; i++) {
                if (!row[i].isEmpty() && text.regionMatches(true, at, row[i], 0, row[i].length())) return true;
            }
        }
        return false;
    }

    /** A zone that has no name is called after its city. */
    private static boolean hasCity(String id, TimeZoneNamesBundle names, String text) {
        String key = "timezone.excity.".concat(id);
        if (names.containsKey(key)) return text.contains(names.getString(key));
        return text.contains(id.substring(id.lastIndexOf('/') + 1).replace('_', ' '));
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
