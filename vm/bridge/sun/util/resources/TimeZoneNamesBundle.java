package sun.util.resources;

import java.util.LinkedHashSet;
import java.util.ResourceBundle;
import java.util.Set;
import wkheap.bridge.Table;

public final class TimeZoneNamesBundle extends OpenListResourceBundle {
    TimeZoneNamesBundle(Table<Object> table, ResourceBundle parent) {
        super(table, parent);
    }

    /** A zone's names follow its ID. */
    public Object handleGetObject(String key) {
        Object found = table.get(key);
        if (!(found instanceof String[])) return found;
        String[] names = (String[]) found;
        String[] row = new String[names.length + 1];
        row[0] = key;
        System.arraycopy(names, 0, row, 1, names.length);
        return row;
    }

    public Set<String> ownKeys() {
        return table.keySet();
    }

    public TimeZoneNamesBundle parent() {
        return (TimeZoneNamesBundle) parent;
    }

    /** Their order decides which zone a name is parsed as. */
    public Set<String> keySet() {
        Set<String> keys = new LinkedHashSet<>();
        for (TimeZoneNamesBundle each = this; each != null; each = each.parent()) keys.addAll(each.ownKeys());
        return keys;
    }
}
