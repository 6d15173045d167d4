package sun.util.resources;

import java.util.Collections;
import java.util.Enumeration;
import java.util.Locale;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.Set;
import wkheap.bridge.Table;

/** One of the JDK's bundles, read an entry at a time. */
public class OpenListResourceBundle extends ResourceBundle {
    final Table<Object> table;

    public OpenListResourceBundle(Table<Object> table, ResourceBundle parent) {
        this.table = table;
        this.parent = parent;
    }

    /** The name that a bundle has under its language's former code, or null if there is none. */
    public static String withOldCode(String bundleName, String baseName, Locale locale) {
        String language = locale.getLanguage();
        String old = language.equals("he") ? "iw" : language.equals("id") ? "in" : language.equals("yi") ? "ji" : null;
        String start = old == null ? null : baseName + '_' + language;
        if (start == null || !bundleName.startsWith(start)) return null;
        return baseName + '_' + old + bundleName.substring(start.length());
    }

    protected Object handleGetObject(String key) {
        return table.get(Objects.requireNonNull(key));
    }

    protected Set<String> handleKeySet() {
        return table.keySet();
    }

    public Enumeration<String> getKeys() {
        return Collections.enumeration(keySet());
    }
}
