package java.util;

import java.io.Serializable;
import java.util.random.RandomGenerator;

/** The 48-bit linear congruential generator that the Java specification fixes. */
public class Random implements RandomGenerator, Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;
    private static long unseededCount;

    private long state;
    private double spareGaussian;
    private boolean hasSpare;

    /** The seed ignores the clock, so that runs repeat. */
    public Random() {
        this(nextSeed());
    }

    public Random(long seed) {
        setSeed(seed);
    }

    private static synchronized long nextSeed() {
        return ++unseededCount * 0x9E3779B97F4A7C15L;
    }

    public synchronized void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
        hasSpare = false;
    }

    protected synchronized int next(int bits) {
        long next = state * MULTIPLIER + 11 & MASK;
        state = next;
        return (int) (next >>> 48 - bits);
    }

    public int nextInt() {
        return next(32);
    }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if ((bound & bound - 1) == 0) return (int) ((long) bound * next(31) >> 31);
        // Draws from the last, incomplete multiple of the bound overflow here and are refused.
        while (true) {
            int draw = next(31);
            if (draw - draw % bound + (bound - 1) >= 0) return draw % bound;
        }
    }

    public int nextInt(int origin, int bound) {
        if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
        int span = bound - origin;
        if ((span & span - 1) == 0) return origin + (nextInt() & span - 1);
        while (true) {
            int draw = nextInt();
            if (span < 0) {
                if (draw >= origin && draw < bound) return draw;
            } else if ((draw >>>= 1) - draw % span + (span - 1) >= 0) {
                return origin + draw % span;
            }
        }
    }

    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    public boolean nextBoolean() {
        return next(1) != 0;
    }

    public float nextFloat() {
        return next(24) * 0x1p-24f;
    }

    public double nextDouble() {
        return (((long) next(26) << 27) + next(27)) * 0x1p-53;
    }

    public double nextDouble(double bound) {
        if (!(bound > 0 && bound <= Double.MAX_VALUE))
            throw new IllegalArgumentException("bound must be finite and positive");
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        if (!(origin < bound && bound - origin <= Double.MAX_VALUE))
            throw new IllegalArgumentException("bound must be greater than origin");
        return Math.min(origin + nextDouble() * (bound - origin), Math.nextDown(bound));
    }

    public void nextBytes(byte[] bytes) {
        int draw = 0;
        for (int i = 0; i < bytes.length; i++) {
            draw = (i & 3) == 0 ? nextInt() : draw >> 8;
            bytes[i] = (byte) draw;
        }
    }

    public synchronized double nextGaussian() {
        hasSpare = !hasSpare;
        if (!hasSpare) return spareGaussian;
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square >= 1 || square == 0) continue;
            double scale = Math.sqrt(-2 * Math.log(square) / square);
            spareGaussian = y * scale;
            return x * scale;
        }
    }
}
