package java.util.spi;

import java.util.Locale;
import sun.util.locale.provider.CurrencyNameProviderImpl;
import sun.util.locale.provider.LocaleProviderAdapter;

final class LocaleServiceProviderPatch {
    private static native boolean own$isSupportedLocale(LocaleServiceProvider self, Locale locale);

    /** For currencies, the JDK would make each of its thousand locales to compare it with this one. */
    static boolean isSupportedLocale(LocaleServiceProvider self, Locale locale) {
        if (!(self instanceof CurrencyNameProviderImpl) || hasVariant(locale))
            return own$isSupportedLocale(self, locale);
        return LocaleProviderAdapter.forJRE().isSupportedProviderLocale(
                locale, ((CurrencyNameProviderImpl) self).getAvailableLanguageTags());
    }

    private static boolean hasVariant(Locale locale) {
        String text = locale.toString();
        int third = text.indexOf('_', text.indexOf('_') + 1) + 1;
        return third > 0 && text.charAt(third) != '#';
    }
}
