package sun.util.locale.provider;

import sun.util.cldr.CLDRLocaleProviderAdapter;
import sun.util.locale.provider.LocaleProviderAdapter.Type;
import wkheap.Lacking;

final class LocaleProviderAdapterPatch {
    private static LocaleProviderAdapter cldr, jre, fallback;

    static synchronized LocaleProviderAdapter forType(Type type) {
        if (type == Type.CLDR) return cldr != null ? cldr : (cldr = new CLDRLocaleProviderAdapter());
        if (type == Type.JRE) return jre != null ? jre : (jre = new JRELocaleProviderAdapter());
        if (type != Type.FALLBACK) throw new Lacking("the locale provider " + type);
        return fallback != null ? fallback : (fallback = new FallbackLocaleProviderAdapter());
    }
}
