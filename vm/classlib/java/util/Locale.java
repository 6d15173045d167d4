package java.util;

import java.io.Serializable;

/** Only a label: text is formatted and its case changed as in Locale.ROOT, whichever locale is given. */
public final class Locale implements Serializable {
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
        this.language = language.toLowerCase();
        this.country = country.toUpperCase();
    }

    public static Locale getDefault() {
        return US;
    }

    public String getLanguage() {
        return language;
    }

    public String getCountry() {
        return country;
    }

    public boolean equals(Object other) {
        return other instanceof Locale && toString().equals(other.toString());
    }

    public int hashCode() {
        return toString().hashCode();
    }

    public String toString() {
        return country.isEmpty() ? language : language + '_' + country;
    }
}
