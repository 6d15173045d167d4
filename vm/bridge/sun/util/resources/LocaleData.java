package sun.util.resources;

import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.ResourceBundle;
import java.util.ResourceBundle.Control;
import java.util.Set;
import sun.util.locale.provider.JRELocaleProviderAdapter;
import sun.util.locale.provider.LocaleProviderAdapter;
import sun.util.locale.provider.LocaleProviderAdapter.Type;
import wkheap.bridge.Table;

/** The JDK's providers get their bundles here, as chains of tables that lie outside the heap. */
public class LocaleData {
    private static final String TEXT = "sun/text/resources/", UTIL = "sun/util/resources/";
    private static final String FORMATS = "FormatData", ZONES = "TimeZoneNames";

    private final boolean isCldr;
    private final Map<String, Map<Locale, OpenListResourceBundle>> chains = new HashMap<>();

    public LocaleData(Type type) {
        isCldr = type == Type.CLDR;
    }

    public ResourceBundle getDateFormatData(Locale locale) {
        return bundle(TEXT, FORMATS, locale);
    }

    public ResourceBundle getNumberFormatData(Locale locale) {
        return bundle(TEXT, FORMATS, locale);
    }

    public ResourceBundle getCollationData(Locale locale) {
        return bundle(TEXT, "CollationData", locale);
    }

    public ResourceBundle getBreakIteratorInfo(Locale locale) {
        return bundle(TEXT, "BreakIteratorInfo", locale);
    }

    public ResourceBundle getCalendarData(Locale locale) {
        return bundle(UTIL, "CalendarData", locale);
    }

    public OpenListResourceBundle getCurrencyNames(Locale locale) {
        return bundle(UTIL, "CurrencyNames", locale);
    }

    public OpenListResourceBundle getLocaleNames(Locale locale) {
        return bundle(UTIL, "LocaleNames", locale);
    }

    public TimeZoneNamesBundle getTimeZoneNames(Locale locale) {
        return (TimeZoneNamesBundle) bundle(UTIL, ZONES, locale);
    }

    /** Has the contents of each file that getBreakIteratorInfo names. */
    public ResourceBundle getBreakIteratorResources(Locale locale) {
        ResourceBundle files = getBreakIteratorInfo(locale);
        return new ResourceBundle() {
            protected Object handleGetObject(String key) {
                return find("resource", TEXT, files.getString(key)).get("");
            }

            public Enumeration<String> getKeys() {
                return files.getKeys();
            }
        };
    }

    private synchronized OpenListResourceBundle bundle(String folder, String name, Locale locale) {
        Map<Locale, OpenListResourceBundle> made = chains.get(name);
        if (made == null) chains.put(name, made = new HashMap<>(2));
        OpenListResourceBundle found = made.get(locale);
        if (found == null) made.put(locale, found = chain(isCldr ? folder.concat("cldr/") : folder, name, locale));
        return found;
    }

    private OpenListResourceBundle chain(String folder, String name, Locale locale) {
        JRELocaleProviderAdapter adapter =
                (JRELocaleProviderAdapter) LocaleProviderAdapter.forType(isCldr ? Type.CLDR : Type.JRE);
        Set<String> tags = adapter.getLanguageTagSet(name);
        List<Locale> candidates = adapter.getCandidateLocales(name, locale);
        OpenListResourceBundle nearest = null;
        for (int i = candidates.size() - 1; i >= 0; i--) {
            Locale each = candidates.get(i);
            if (!tags.isEmpty() && !adapter.isSupportedProviderLocale(each, tags)) continue;
            if (!isCldr && name.equals(FORMATS)) nearest = linked(folder, "JavaTimeSupplementary", each, nearest);
            nearest = linked(folder, name, each, nearest);
        }
        if (nearest != null) return nearest;
        throw new MissingResourceException("Can't find bundle for base name " + name + ", locale " + locale, name, "");
    }

    /** The parent itself if the locale has no table of its own. */
    private static OpenListResourceBundle linked(
            String folder, String name, Locale locale, OpenListResourceBundle parent) {
        String full = Control.getControl(Control.FORMAT_DEFAULT).toBundleName(name, locale);
        Table<Object> table = find("bundle", folder, full);
        String old = table == null ? OpenListResourceBundle.withOldCode(full, name, locale) : null;
        if (old != null) table = find("bundle", folder, old);
        if (table == null) return parent;
        return name.equals(ZONES) ? new TimeZoneNamesBundle(table, parent) : new OpenListResourceBundle(table, parent);
    }

    static Table<Object> find(String kind, String folder, String name) {
        Table<Object> table = Table.find(kind, folder.concat(name));
        return table != null ? table : Table.find(kind, folder + "ext/" + name);
    }
}
