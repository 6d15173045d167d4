import java.math.*;
import java.util.Random;

public class Decimals extends Cases {
    static BigInteger integer() {
        BigInteger size = new BigInteger(oneOf(0, 3, 31, 32, 62, 63, 64, 65, 96, 130, 300), RANDOM);
        if (below(4) == 0) size = size.multiply(BigInteger.TEN.pow(below(25)));
        return below(3) == 0 ? size.negate() : size;
    }

    static BigDecimal decimal() {
        return new BigDecimal(integer(), below(50) - 15);
    }

    static void decimals(BigDecimal a, BigDecimal b, MathContext context, int n) {
        RoundingMode mode = context.getRoundingMode();
        show("operands", () -> a + " " + b.toPlainString() + " " + b.toEngineeringString() + " " + context);
        show("sums", () -> new Object[] {a.add(b), a.subtract(b), a.multiply(b), a.compareTo(b), a.hashCode()});
        show("rounded!", () -> new Object[] {a.add(b, context), a.multiply(b, context), a.round(context)});
        show("exact!", () -> a.multiply(b).divide(b));
        show("divide!", () -> new Object[] {a.divide(b, context), a.divide(b, n, mode)});
        show("remainder!", () -> a.divideAndRemainder(b));
        show("scale!", () -> new Object[] {a.stripTrailingZeros(), a.precision(), a.setScale(n, mode)});
        show("pow!", () -> new Object[] {a.pow(n & 3), a.pow(n - 5, context)});
        show("sqrt", () -> a.sqrt(context));
        show("values", () -> new Object[] {a.toBigInteger(), a.longValue(), new BigDecimal(a.toString()).equals(a)});
        show("floats", () -> Double.doubleToLongBits(a.doubleValue()) + " " + Float.floatToIntBits(b.floatValue()));
        show("from double", () -> new BigDecimal(a.doubleValue()));
        show("exact long", () -> a.longValueExact());
    }

    static void integers(BigInteger a, BigInteger b, byte[] bytes) {
        show("integers", () -> new Object[] {a, b, a.andNot(b), a.abs().sqrtAndRemainder()});
        show("bytes", () -> new Object[] {new BigInteger(bytes, 1, 9), new BigInteger(-1, bytes, 2, 7)});
        show("short!", () -> a.shortValueExact() + " " + a.byteValueExact());
    }

    public static void main(String[] args) {
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            MathContext context = new MathContext(oneOf(1, 7, 16, 19, 34, 60), RoundingMode.values()[below(7)]);
            decimals(decimal(), decimal(), context, below(20));
            integers(integer(), integer(), bytes(12));
        }
        BigDecimal large = new BigDecimal(BigInteger.valueOf(7).pow(1500), 40);
        show("large", () -> large.multiply(large).divide(large.add(BigDecimal.ONE), 5, RoundingMode.UP).hashCode());
        show("money", () -> BigDecimal.valueOf(19.99).multiply(new BigDecimal("3")).movePointLeft(1));
        show("cents", () -> new BigDecimal("-1234.50") + " " + new BigDecimal("12.05"));
        show("endless!", () -> BigDecimal.ONE.divide(new BigDecimal(3)));
        show("malformed!", () -> new BigDecimal("1.2.3"));
        show("fma", () -> Math.fma(0.1, 10, -1) + " " + Math.fma(0.1f, 10, -1));
        Random random = new Random(3);
        show("small prime", () -> BigInteger.probablePrime(20, random) + " " + new BigInteger(33, 5, random));
        show("large prime", () -> BigInteger.probablePrime(100, random) + " " + random.nextInt());
        show("next prime", () -> BigInteger.valueOf(1_000_000).nextProbablePrime());
        for (int n : new int[] {0, 1, 2, 561, 7919, -13})
            show("is prime", () -> BigInteger.valueOf(n).isProbablePrime(20));
    }
}
