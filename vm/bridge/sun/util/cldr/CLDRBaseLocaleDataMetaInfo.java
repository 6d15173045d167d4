package sun.util.cldr;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import wkheap.bridge.Table;

/** The JDK's maps, read an entry at a time. */
public class CLDRBaseLocaleDataMetaInfo {
    public Map<String, String> getLanguageAliasMap() {
        return Table.find("cldr", "languageAliasMap");
    }

    public Map<String, String> tzCanonicalIDs() {
        return Table.find("cldr", "tzCanonicalIDMap");
    }

    public Map<String, String> likelyScriptMap() {
        return Table.find("cldr", "likelyScriptMap");
    }

    public Map<Locale, String[]> parentLocales() {
        Map<Locale, String[]> children = new HashMap<>();
        Table<String[]> table = Table.find("cldr", "parentLocalesMap");
        for (String tag : table.keySet()) children.put(Locale.forLanguageTag(tag), table.get(tag));
        return children;
    }
}
