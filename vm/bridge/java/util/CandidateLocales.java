package java.util;

/** The locales whose bundles serve a locale, as Control.getCandidateLocales specifies them. */
final class CandidateLocales {
    private CandidateLocales() {}

    static List<Locale> of(Locale locale) {
        String language = locale.getLanguage();
        String script = LocalePatch.getScript(locale);
        String country = locale.getCountry();
        String variant = LocalePatch.getVariant(locale);
        if (language.equals("no") && country.equals("NO") && variant.equals("NY")) {
            language = "nn";
            variant = "";
        }
        if (language.equals("zh") && script.isEmpty()) {
            if (List.of("CN", "SG").contains(country)) script = "Hans";
            if (List.of("HK", "MO", "TW").contains(country)) script = "Hant";
        }
        List<Locale> found = shortened(language, script, country, variant);
        if (language.equals("nn")) {
            found.addAll(List.of(new Locale("no", "NO", "NY"), new Locale("no", "NO"), new Locale("no")));
        } else if (language.equals("no") || language.equals("nb")) {
            List<Locale> twins = shortened(language.equals("no") ? "nb" : "no", script, country, variant);
            for (int i = 0; i < twins.size(); i++) found.add(2 * i + 1, twins.get(i));
        }
        found.add(Locale.ROOT);
        return found;
    }

    /** From the whole locale down to its language. */
    private static List<Locale> shortened(String language, String script, String country, String variant) {
        List<Locale> found = new ArrayList<>(4);
        for (String rest = variant; !rest.isEmpty(); rest = rest.substring(0, Math.max(rest.lastIndexOf('_'), 0))) {
            boolean isSpecial = script.isEmpty() && rest.length() == 2;
            found.add(isSpecial ? new Locale(language, country, rest)
                                : LocalePatch.made(language, script, country, rest, ""));
        }
        if (!country.isEmpty()) found.add(LocalePatch.made(language, script, country, "", ""));
        if (script.isEmpty()) {
            if (!language.isEmpty()) found.add(new Locale(language));
            return found;
        }
        found.add(LocalePatch.made(language, script, "", "", ""));
        if (language.equals("zh") && country.isEmpty())
            country = script.equals("Hans") ? "CN" : script.equals("Hant") ? "TW" : "";
        found.addAll(shortened(language, "", country, variant));
        return found;
    }
}
