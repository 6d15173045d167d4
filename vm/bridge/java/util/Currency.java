package java.util;

import java.io.Serializable;
import java.util.stream.Stream;
import sun.util.locale.provider.CalendarDataUtility;
import wkheap.bridge.Table;

/** The JDK's table stays outside the heap. The fields have the JDK's names, so that the rest is borrowed. */
public final class Currency implements Serializable {
    private static final long serialVersionUID = -158308464356906721L;
    private static final Table<String[]> CODES = Table.find("currencies", "codes");
    private static final Map<String, Currency> MADE = new HashMap<>();

    private final String currencyCode;
    private final transient int numericCode;
    private final transient int defaultFractionDigits;

    private Currency(String code, String[] facts) {
        currencyCode = code;
        numericCode = Integer.parseInt(facts[0]);
        defaultFractionDigits = Integer.parseInt(facts[1]);
    }

    public static synchronized Currency getInstance(String code) {
        if (!MADE.containsKey(Objects.requireNonNull(code))) {
            if (!CODES.containsKey(code)) throw new IllegalArgumentException();
            MADE.put(code, new Currency(code, CODES.get(code)));
        }
        return MADE.get(code);
    }

    public static Currency getInstance(Locale locale) {
        if (LocalePatch.hasExtensions(locale)) {
            String named = LocalePatch.unicodeType(locale, "cu");
            if (named != null && CODES.containsKey(named = named.toUpperCase(Locale.ROOT))) return getInstance(named);
            locale = CalendarDataUtility.findRegionOverride(locale);
        }
        String code = Table.<String>find("currencies", "countries").get(locale.getCountry());
        if (code == null) throw new IllegalArgumentException();
        return code.isEmpty() ? null : getInstance(code);
    }

    public static Set<Currency> getAvailableCurrencies() {
        Set<Currency> all = new HashSet<>();
        for (String code : CODES.keySet()) all.add(getInstance(code));
        return all;
    }

    public static Stream<Currency> availableCurrencies() {
        return Stream.of(getAvailableCurrencies().toArray(new Currency[0]));
    }

    public String getCurrencyCode() {
        return currencyCode;
    }

    public int getNumericCode() {
        return numericCode;
    }

    public int getDefaultFractionDigits() {
        return defaultFractionDigits;
    }

    public String toString() {
        return currencyCode;
    }

    private Object readResolve() {
        return getInstance(currencyCode);
    }
}
