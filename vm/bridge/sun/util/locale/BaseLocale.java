package sun.util.locale;

import java.util.Locale;

/** The parts of a locale on their way to or from the JDK's parser and builder. None is cached. */
public final class BaseLocale {
    private final Locale start;
    private final String script;
    private final String variant;

    private BaseLocale(Locale start, String script, String variant) {
        this.start = start;
        this.script = script;
        this.variant = variant;
    }

    public static BaseLocale getInstance(String language, String script, String region, String variant) {
        return new BaseLocale(
                new Locale(given(language), given(region)), LocaleUtils.toTitleString(given(script)), given(variant));
    }

    private static String given(String part) {
        return part == null ? "" : part;
    }

    public static String convertOldISOCodes(String language) {
        return new Locale(language).getLanguage();
    }

    public String getLanguage() {
        return start.getLanguage();
    }

    public String getScript() {
        return script;
    }

    public String getRegion() {
        return start.getCountry();
    }

    public String getVariant() {
        return variant;
    }
}
