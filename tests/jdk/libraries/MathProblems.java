import java.util.Arrays;
import org.apache.commons.math3.analysis.integration.SimpsonIntegrator;
import org.apache.commons.math3.analysis.interpolation.SplineInterpolator;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.complex.*;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.fraction.BigFraction;
import org.apache.commons.math3.linear.*;
import org.apache.commons.math3.optim.linear.*;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.primes.Primes;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.inference.TTest;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.apache.commons.math3.transform.*;
import org.apache.commons.math3.util.FastMath;

/** Solves small problems with Commons Math: statistics, matrices, analysis, optimisation and exact numbers. */
public class MathProblems {
    public static void main(String[] args) {
        NormalDistribution normal = new NormalDistribution(new MersenneTwister(1), 10, 2);
        double[] sample = normal.sample(64);
        System.out.print(new DescriptiveStatistics(sample));
        System.out.println(normal.inverseCumulativeProbability(0.975) + " " + new TTest().tTest(10, sample));
        SimpleRegression line = new SimpleRegression();
        for (int i = 0; i < sample.length; i++) line.addData(i, 3 * i + sample[i]);
        System.out.println(line.getSlope() + " " + line.getRSquare());

        RealMatrix matrix = MatrixUtils.createRealMatrix(new double[][] {{4, 1, 2}, {1, 3, 0}, {2, 0, 5}});
        System.out.println(new LUDecomposition(matrix).getSolver().solve(new ArrayRealVector(new double[] {1, 2, 3})));
        System.out.println(Arrays.toString(new EigenDecomposition(matrix).getRealEigenvalues()));
        System.out.println(new SingularValueDecomposition(matrix).getConditionNumber() + " " + matrix.power(3));

        System.out.println(new BrentSolver().solve(100, x -> FastMath.cos(x) - x, 0, 1));
        System.out.println(new SimpsonIntegrator().integrate(10_000, x -> FastMath.exp(-x * x), 0, 2));
        double[] knots = {0, 1, 2, 3};
        System.out.println(new SplineInterpolator().interpolate(knots, Arrays.copyOf(sample, 4)).value(1.5));
        Complex[] waves =
                new FastFourierTransformer(DftNormalization.STANDARD).transform(sample, TransformType.FORWARD);
        System.out.println(new ComplexFormat().format(waves[1]) + " " + waves[2].sqrt());

        LinearConstraintSet limits = new LinearConstraintSet(
                new LinearConstraint(new double[] {1, 1}, Relationship.LEQ, 4),
                new LinearConstraint(new double[] {1, 3}, Relationship.LEQ, 6));
        var best = new SimplexSolver().optimize(new LinearObjectiveFunction(new double[] {3, 5}, 0), limits,
                GoalType.MAXIMIZE, new NonNegativeConstraint(true));
        System.out.println(Arrays.toString(best.getPoint()) + " " + best.getValue());

        BigFraction harmonic = BigFraction.ZERO;
        for (int i = 1; i <= 40; i++) harmonic = harmonic.add(new BigFraction(1, i));
        System.out.println(harmonic + " " + harmonic.doubleValue() + " " + Primes.primeFactors(600_851_475));
        try {
            matrix.multiply(MatrixUtils.createRealIdentityMatrix(2));
        } catch (IllegalArgumentException refused) {
            System.out.println(refused);
        }
    }
}
