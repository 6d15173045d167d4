import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.*;
import java.util.*;

/** Takes a seed, a count of random cases, and language tags. */
public class Numbers extends Cases {
    static String pick(Random random, String choices) {
        String[] all = choices.split("\\|", -1);
        return all[random.nextInt(all.length)];
    }

    public static void main(String[] args) {
        Random random = new Random(Long.parseLong(args[0]));
        for (int i = Integer.parseInt(args[1]); i > 0; i--) {
            String pattern = pick(random, "|\u00a4 |'#'") + pick(random, "#,##0|0|00|#|##0")
                    + pick(random, "|.0|.##|.000#")
                    + pick(random, "||E0|%|;(#)");
            long whole = random.nextLong() >> random.nextInt(64);
            double real = random.nextBoolean() ? whole % 100000 / 2000.0
                    : whole * Double.parseDouble("1e" + (random.nextInt(60) - 40));
            RoundingMode mode = RoundingMode.values()[random.nextInt(7)];
            BigDecimal exact = BigDecimal.valueOf(random.nextInt(8) == 0 ? 0 : whole, random.nextInt(30) - 6);
            show(() -> {
                DecimalFormat format = new DecimalFormat(pattern);
                format.setRoundingMode(mode);
                return all(pattern, format.format(real), format.format(whole), format.format(exact),
                        format.parse(format.format(whole % 9999 / 8.0)));
            });
            String start = "%" + pick(random, "|+|(|#|-25|025|,") + pick(random, "|.0|.1|.3|.12|.20");
            for (String end : List.of("e", "f", "G"))
                show(() -> all(start + end, exact, String.format(start + end, exact)));
            show(() -> all(start, Double.toHexString(real), String.format(start + "a", real),
                    String.format(start + "A", whole * Double.MIN_VALUE)));
        }
        for (int i = 2; i < args.length; i++) {
            Locale l = Locale.forLanguageTag(args[i]);
            show(() -> all(l, NumberFormat.getInstance(l).format(-1234567.891),
                    NumberFormat.getPercentInstance(l).format(.256)));
            show(() -> NumberFormat.getCurrencyInstance(l).format(-1234.5));
            show(() -> String.format(l, "%,.2f", 12345.678));
            show(() -> all(Currency.getInstance(l).getDisplayName(l), Currency.getInstance("JPY").getSymbol(l)));
            show(() -> new MessageFormat("{0,number,integer} {1,choice,0#none|1#one|1<{1} {2}}", l)
                    .format(all(12345.6, 1500, "x")));
        }
        show(() -> NumberFormat.getCompactNumberInstance().format(1234567));
        show(() -> all(Currency.getInstance("KWD").getDefaultFractionDigits(),
                Currency.getInstance("ALL").getNumericCodeAsString()));
        show(() -> Currency.getInstance("ABC"));
        show(() -> String.format("%d", BigDecimal.ONE));
        for (String wrong : List.of("%--3d", "%-03X", "%.2d", "%q", "%#d", "%-d", "%d %d", "%f", "%3n", "%c", "%tq")) {
            try {
                String.format(wrong, -1);
            } catch (IllegalFormatException e) {
                show(() -> e);
            }
        }
        show(() -> new IllegalFormatConversionException('d', String.class).getArgumentClass());
        Formattable own = (to, flags, width, precision) -> to.format("<%d %d %d %s>", flags, width, precision,
                to.locale());
        show(() -> String.format("%s|%-#7.2S|%d", own, own, 3));
    }
}
