import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** The bits of StrictMath's functions, at their edges and at seeded arguments of every size. */
public class StrictBits {
    public static void main(String[] args) {
        DoubleUnaryOperator[] functions = {StrictMath::sin, StrictMath::cos, StrictMath::tan, StrictMath::asin,
            StrictMath::acos, StrictMath::atan, StrictMath::log, StrictMath::log10, StrictMath::log1p, StrictMath::sinh,
            StrictMath::cosh, StrictMath::tanh, StrictMath::expm1, x -> StrictMath.atan2(x, -2)};
        double[] edges = {0, -0.0, 1, -1, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, Double.MAX_VALUE};
        Random random = new Random(1);
        for (DoubleUnaryOperator function : functions) {
            for (int i = 0; i < 60; i++) {
                double x = i < edges.length ? edges[i] : Math.scalb(random.nextDouble() - 0.3, i % 4 * (i % 7));
                System.out.print(Long.toHexString(Double.doubleToLongBits(function.applyAsDouble(x))) + " ");
            }
            System.out.println();
        }
    }
}
