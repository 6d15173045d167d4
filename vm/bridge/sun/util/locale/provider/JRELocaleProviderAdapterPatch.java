package sun.util.locale.provider;

import java.util.Set;
import wkheap.bridge.Table;

public final class JRELocaleProviderAdapterPatch {
    public static native void own$init(JRELocaleProviderAdapter self);

    static Set<String> createLanguageTagSet(JRELocaleProviderAdapter self, String category) {
        return Table.find("jreTags", category).keySet();
    }

    /** The empty tag at its start is the root's. */
    static String createSupportedLocaleString(String category) {
        return " " + String.join(" ", Table.find("jreTags", category).keySet());
    }
}
