package sun.util.cldr;

import java.util.Set;
import sun.util.locale.provider.JRELocaleProviderAdapterPatch;
import wkheap.bridge.Table;

final class CLDRLocaleProviderAdapterPatch {
    /** It looks for no service. */
    static void init(CLDRLocaleProviderAdapter self) {
        JRELocaleProviderAdapterPatch.own$init(self);
    }

    static Set<String> createLanguageTagSet(CLDRLocaleProviderAdapter self, String category) {
        return Table.find("cldrTags", "AvailableLocales").keySet();
    }
}
