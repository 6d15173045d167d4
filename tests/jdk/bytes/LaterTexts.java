import java.util.function.DoubleUnaryOperator;
import java.util.regex.*;

/** What Java 21 has added. */
public class LaterTexts extends Cases {
    public static void main(String[] args) {
        show("repeat", () -> new StringBuilder("a").repeat('\u4e2d', 2).repeat("xy", 2).repeat(null, 1));
        show("repeat!", () -> new StringBuffer().repeat(0x1F600, 2).repeat("x", -1));
        show("indexOf", () -> "abcabc".indexOf('a', 1, 4) + " " + "abcabc".indexOf("bc", 2, 5));
        show("indexOf", () -> "abc".indexOf('a', 2, 1));
        for (int limit = -1; limit < 4; limit++) {
            int most = limit;
            show("split", () -> ":a::b:".splitWithDelimiters(":+", most));
            show("split", () -> Pattern.compile("b*").splitWithDelimiters("abc", most));
        }
        Matcher m = Pattern.compile("(?<n>\\d)").matcher("a1");
        show("named", () -> m.namedGroups() + " " + m.hasMatch() + m.find() + m.toMatchResult().group("n"));
        show("emoji", () -> Character.isEmoji(0x1F600) + " " + "a\ud83d\ude00".replaceAll("\\p{IsEmoji}", "#"));
        show("math", () -> new Object[] {Math.clamp(9L, 1, 5), Math.ceilDiv(7, 2), StrictMath.ceilMod(7, 2)});
        DoubleUnaryOperator[] functions = {StrictMath::sin, StrictMath::cos, StrictMath::tan, StrictMath::asin,
            StrictMath::acos, StrictMath::atan, StrictMath::log, StrictMath::log10, StrictMath::log1p, StrictMath::sinh,
            StrictMath::cosh, StrictMath::tanh, StrictMath::expm1, x -> StrictMath.atan2(x, 2)};
        for (DoubleUnaryOperator function : functions) {
            for (double size : new double[] {1, 30, 1e22})
                show("strict", () -> function.applyAsDouble(RANDOM.nextDouble() * size));
        }
        show("digits", () -> 2e23 + " " + 1e23 + " " + Double.MIN_VALUE + " " + Float.MIN_VALUE);
        show("digits", () -> Double.MAX_VALUE);
        for (int i = 0; i < 300; i++) {
            System.out.println(Double.longBitsToDouble(RANDOM.nextLong()) + " " + Float.intBitsToFloat(RANDOM.nextInt())
                    + " " + Math.scalb(1.0, below(2098) - 1074) + " " + Math.scalb(1f, below(277) - 149));
        }
    }
}
