import java.util.*;

public class Tags extends Cases {
    public static class Words extends ListResourceBundle {
        protected Object[][] getContents() {
            return new Object[][] {{"yes", "yes"}, {"no", "no"}, {"list", new String[] {"a", "b"}}};
        }
    }

    public static class Words_de extends ListResourceBundle {
        protected Object[][] getContents() {
            return new Object[][] {{"yes", "ja"}};
        }
    }

    static void describe(Locale l) {
        show(() -> all(l, l.toLanguageTag(), l.hashCode() == l.clone().hashCode(), l.getScript(), l.getVariant(),
                l.getExtensionKeys(),
                l.getUnicodeLocaleType("ca"), l.stripExtensions(), l.equals(l.clone())));
        show(() -> new Locale.Builder().setLocale(l).setRegion("BE").build());
        show(() -> ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_DEFAULT).getCandidateLocales("", l));
    }

    public static void main(String[] args) {
        for (String tag : ("en-US sr-latn-rs zh-TW zh-Hant de-CH-1996 ja-JP-u-ca-japanese-x-own i-klingon und-419 "
                + "en-a-bb-u nb-NO no nn-NO de-x-lvariant-WIN e1 en_US x-only iw-IL en-").split(" "))
            describe(Locale.forLanguageTag(tag));
        for (String parts : "ja,JP,JP th,TH,TH no,NO,NY en,,WIN_XP ,US,x ,,x english,usa,".split(" ")) {
            String[] part = parts.split(",", -1);
            describe(new Locale(part[0], part[1], part[2]));
        }
        show(() -> new Locale.Builder().setLanguage("toolongforone"));
        show(() -> new Locale.Builder().setLanguage("AR").setScript("arab").setUnicodeLocaleKeyword("nu", "latn")
                .build());
        show(() -> all(Locale.FRANCE.getDisplayName(), Locale.UK.getDisplayCountry(Locale.GERMAN)));
        show(() -> Locale.forLanguageTag("sr-Latn-RS-u-ca-buddhist").getDisplayName());
        show(() -> all(Locale.GERMANY.getISO3Language(), Locale.GERMANY.getISO3Country(), Locale.getISOCountries()[9]));
        show(() -> Locale.lookup(Locale.LanguageRange.parse("de-CH,fr;q=0.5"), List.of(Locale.FRENCH, Locale.GERMAN)));

        Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
        System.out.printf("%,.2f %s %s%n", 1234.5, Locale.getDefault(), Locale.getDefault(Locale.Category.DISPLAY));
        Locale.setDefault(Locale.US);

        for (Locale l : List.of(Locale.GERMANY, Locale.FRANCE, Locale.ITALY, Locale.JAPAN, Locale.ROOT)) {
            show(() -> {
                ResourceBundle words = ResourceBundle.getBundle("Tags$Words", l);
                return all(words.getLocale(), words.getString("yes"), words.getString("no"), words.keySet(),
                        words.getStringArray("list"), words.containsKey("maybe"), Collections.list(words.getKeys()),
                        words == ResourceBundle.getBundle("Tags$Words", l), words.getBaseBundleName());
            });
        }
        Locale.setDefault(Locale.GERMAN);
        show(() -> ResourceBundle.getBundle("Tags$Words", Locale.JAPAN).getString("yes"));
        show(() -> ResourceBundle.getBundle("Tags$Words", Locale.JAPAN,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_DEFAULT)).getString("yes"));
        for (String name : List.of("Tags$Words", "nowhere.Words")) {
            try {
                ResourceBundle.getBundle(name).getString("maybe");
            } catch (MissingResourceException e) {
                show(() -> all(e.getMessage(), e.getClassName(), e.getKey()));
            }
        }
    }
}
