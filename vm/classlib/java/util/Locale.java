package java.util;

import java.io.Serializable;
import wkheap.Lacking;
import wkheap.Locales;

/** A language and a country. There are no scripts, variants or extensions. */
public final class Locale implements Serializable, Cloneable, OtherLocales {
    public static final Locale ROOT = new Locale("");
    public static final Locale ENGLISH = new Locale("en");
    public static final Locale US = new Locale("en", "US");
    public static final Locale UK = new Locale("en", "GB");

    private final String language;
    private final String country;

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
        if (!tag.matches("|[a-zA-Z]{2,3}(-([a-zA-Z]{2}|\\d{3}))?"))
            throw new Lacking("the locale ".concat(tag));
        String language = dash < 0 ? tag : tag.substring(0, dash);
        return new Locale(
                language.equalsIgnoreCase("und") ? "" : language, dash < 0 ? "" : tag.substring(dash + 1));
    }

    public static Locale getDefault() {
        return Locales.chosen == null ? US : Locales.chosen;
    }

    public static void setDefault(Locale locale) {
        Locales.chosen = Objects.requireNonNull(locale, "Can't set default locale to NULL");
    }

    public String getLanguage() {
        return language;
    }

    public String getCountry() {
        return country;
    }

    public boolean equals(Object other) {
        return other instanceof Locale && language.equals(((Locale) other).language)
                && country.equals(((Locale) other).country);
    }

    /** The JDK's, which has an empty script and variant among its terms. */
    public int hashCode() {
        return (language.hashCode() * 31 * 31 + country.hashCode()) * 31;
    }

    public String toString() {
        return country.isEmpty() ? language : language + '_' + country;
    }
}
