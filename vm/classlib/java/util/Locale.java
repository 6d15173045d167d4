package java.util;

import java.io.Serializable;
import wkheap.Locales;
import wkheap.Regions;

/** What goes beyond a language and a country needs a JDK to mean anything. */
public final class Locale implements Serializable, Cloneable, OtherLocales {
    public static final Locale ROOT = new Locale("");
    public static final Locale ENGLISH = new Locale("en");
    public static final Locale US = new Locale("en", "US");
    public static final Locale UK = new Locale("en", "GB");
    public static final char PRIVATE_USE_EXTENSION = 'x', UNICODE_LOCALE_EXTENSION = 'u';

    private final String language;
    private final String country;
    /** Null for most. Natives read these three. */
    Rest rest;

    public enum Category { DISPLAY, FORMAT }

    static final class Rest implements Serializable {
        final String script;
        final String variant;
        /** As a language tag has them, such as "u-ca-japanese". */
        final String extensions;
        /** Null until the JDK has made it. */
        String tag;

        Rest(String script, String variant, String extensions) {
            this.script = script;
            this.variant = variant;
            this.extensions = extensions;
        }

        boolean isSame(Rest other) {
            return other != null && script.equals(other.script) && variant.equals(other.variant)
                    && extensions.equals(other.extensions);
        }

        int hashWith(String language, String country) {
            int base = ((language.hashCode() * 31 + script.hashCode()) * 31 + country.hashCode()) * 31;
            return base + variant.hashCode() ^ extensions.hashCode();
        }

        String textWith(String language, String country) {
            if (language.isEmpty() && country.isEmpty()) return "";
            String marked = script.isEmpty() || extensions.isEmpty() ? script + extensions : script + '_' + extensions;
            return language + '_' + country + (variant.isEmpty() ? "" : '_' + variant)
                    + (marked.isEmpty() ? "" : "_#" + marked);
        }
    }

    public Locale(String language) {
        this(language, "");
    }

    public Locale(String language, String country) {
        language = withCase(language, 'A', 'Z');
        // These three had other codes until 1989.
        boolean renamed = language.length() == 2 && (language.charAt(0) == 'i' || language.charAt(0) == 'j');
        if (renamed && language.equals("iw")) language = "he";
        if (renamed && language.equals("ji")) language = "yi";
        if (renamed && language.equals("in")) language = "id";
        this.language = language;
        this.country = withCase(country, 'a', 'z');
    }

    public Locale(String language, String country, String variant) {
        this(language, country);
        if (variant.isEmpty()) return;
        String name = this.language + '_' + this.country + '_' + variant;
        rest = new Rest("", variant,
                name.equals("ja_JP_JP") ? "u-ca-japanese" : name.equals("th_TH_TH") ? "u-nu-thai" : "");
    }

    /** Flips the case of some ASCII letters, whatever the default locale is. */
    private static String withCase(String code, char first, char last) {
        for (int i = 0; i < code.length(); i++) {
            char c = code.charAt(i);
            if (c >= first && c <= last) code = code.replace(c, (char) (c ^ 0x20));
        }
        return code;
    }

    public static Locale forLanguageTag(String tag) {
        int dash = tag.indexOf('-');
        String language = dash < 0 ? tag : tag.substring(0, dash);
        String country = dash < 0 ? "" : tag.substring(dash + 1);
        if (!tag.isEmpty() && !(isLanguage(language) && (dash < 0 || isCountry(country))))
            return Regions.get("the locale ".concat(tag)).forLanguageTag(tag);
        return new Locale(language.equalsIgnoreCase("und") ? "" : language, country);
    }

    static boolean isLanguage(String code) {
        return (code.length() == 2 || code.length() == 3) && isAll(code, 0x20, 'a', 'z');
    }

    static boolean isCountry(String code) {
        return code.length() == 2 ? isLanguage(code) : code.length() == 3 && isAll(code, 0, '0', '9');
    }

    private static boolean isAll(String code, int caseBit, char first, char last) {
        for (int i = 0; i < code.length(); i++) {
            int c = code.charAt(i) | caseBit;
            if (c < first || c > last) return false;
        }
        return true;
    }

    public static Locale getDefault() {
        return Locales.chosen == null ? US : Locales.chosen;
    }

    public static void setDefault(Locale locale) {
        Objects.requireNonNull(locale, "Can't set default locale to NULL");
        Locales.chosen = Locales.forFormats = Locales.forDisplay = locale;
    }

    public static Locale getDefault(Category category) {
        Locale chosen = Objects.requireNonNull(category) == Category.FORMAT ? Locales.forFormats : Locales.forDisplay;
        return chosen == null ? US : chosen;
    }

    public static void setDefault(Category category, Locale locale) {
        Objects.requireNonNull(category, "Category cannot be NULL");
        Objects.requireNonNull(locale, "Can't set default locale to NULL");
        if (category == Category.FORMAT) {
            Locales.forFormats = locale;
        } else {
            Locales.forDisplay = locale;
        }
    }

    public String getLanguage() {
        return language;
    }

    public String getCountry() {
        return country;
    }

    public Object clone() {
        Locale copy = new Locale(language, country);
        copy.rest = rest;
        return copy;
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Locale)) return false;
        Locale that = (Locale) other;
        return language.equals(that.language) && country.equals(that.country)
                && (rest == null ? that.rest == null : rest.isSame(that.rest));
    }

    /** The JDK's, which has an empty script and variant among its terms. */
    public int hashCode() {
        if (rest != null) return rest.hashWith(language, country);
        return (language.hashCode() * 31 * 31 + country.hashCode()) * 31;
    }

    public String toString() {
        if (rest != null) return rest.textWith(language, country);
        return country.isEmpty() ? language : language + '_' + country;
    }
}
