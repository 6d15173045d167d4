package java.util;

import sun.util.locale.BaseLocale;
import sun.util.locale.InternalLocaleBuilder;
import sun.util.locale.LanguageTag;
import sun.util.locale.LocaleExtensions;
import sun.util.locale.LocaleSyntaxException;

/** Gives a locale the JDK's parts on demand, so that its builder, tags and display names can be borrowed. */
final class LocalePatch {
    static final String COMPUTED = "baseLocale localeExtensions languageTag";

    static String[] isoLanguages, isoCountries;

    static native Locale own$forLanguageTag(String tag);
    private static native String own$toLanguageTag(Locale self);

    static BaseLocale baseLocale(Locale self) {
        return BaseLocale.getInstance(self.getLanguage(), getScript(self), self.getCountry(), getVariant(self));
    }

    static LocaleExtensions localeExtensions(Locale self) {
        if (!hasExtensions(self)) return null;
        try {
            return new InternalLocaleBuilder().setExtensions(self.rest.extensions).getLocaleExtensions();
        } catch (LocaleSyntaxException e) {
            throw new InternalError(e);
        }
    }

    static String unicodeType(Locale self, String key) {
        return hasExtensions(self) ? localeExtensions(self).getUnicodeLocaleType(key) : null;
    }

    static String languageTag(Locale self) {
        return self.rest.tag;
    }

    static void languageTag(Locale self, String tag) {
        self.rest.tag = tag;
    }

    static Locale getInstance(BaseLocale base, LocaleExtensions extensions) {
        return made(base.getLanguage(), base.getScript(), base.getRegion(), base.getVariant(),
                extensions == null ? "" : extensions.getID());
    }

    /** The parts have the right case. */
    static Locale made(String language, String script, String country, String variant, String extensions) {
        Locale locale = new Locale(language, country);
        if (!script.isEmpty() || !variant.isEmpty() || !extensions.isEmpty())
            locale.rest = new Locale.Rest(script, variant, extensions);
        return locale;
    }

    public static Locale of(String language) {
        return new Locale(language);
    }

    public static Locale of(String language, String country) {
        return new Locale(language, country);
    }

    public static Locale of(String language, String country, String variant) {
        return new Locale(language, country, variant);
    }

    public static String getScript(Locale self) {
        return self.rest == null ? "" : self.rest.script;
    }

    public static String getVariant(Locale self) {
        return self.rest == null ? "" : self.rest.variant;
    }

    public static boolean hasExtensions(Locale self) {
        return self.rest != null && !self.rest.extensions.isEmpty();
    }

    public static Locale stripExtensions(Locale self) {
        if (!hasExtensions(self)) return self;
        return made(self.getLanguage(), self.rest.script, self.getCountry(), self.rest.variant, "");
    }

    public static String toLanguageTag(Locale self) {
        if (self.rest != null) return own$toLanguageTag(self);
        String language = self.getLanguage();
        String country = self.getCountry();
        if (language.isEmpty() || !Locale.isLanguage(language) && !LanguageTag.isLanguage(language))
            language = "und";
        return Locale.isCountry(country) ? language.concat("-").concat(country) : language;
    }
}
