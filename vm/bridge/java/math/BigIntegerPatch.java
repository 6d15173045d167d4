package java.math;

import java.util.Random;

/** Lets the JDK's BigDecimal, and the methods that our BigInteger borrows, work on ours. */
final class BigIntegerPatch {
    /** Our magnitude has its lowest word first, and the JDK's its highest. */
    static final String COMPUTED = "signum mag";

    /** Of the odd primes up to 41. */
    static final BigInteger SMALL_PRIME_PRODUCT = BigInteger.valueOf(152125131763605L);

    static int signum(BigInteger self) {
        return self.sign;
    }

    static void signum(BigInteger self, int sign) {
        self.sign = sign;
    }

    static int[] mag(BigInteger self) {
        return reversed(self.magnitude);
    }

    static void mag(BigInteger self, int[] highestFirst) {
        self.magnitude = reversed(highestFirst);
    }

    private static int[] reversed(int[] words) {
        int last = words.length - 1;
        if (last < 1) return words;
        int[] other = new int[last + 1];
        for (int i = 0; i <= last; i++) other[i] = words[last - i];
        return other;
    }

    /** The digits are decimal, and have been checked. */
    static void init(BigInteger self, char[] digits, int sign, int count) {
        self.magnitude = new BigInteger(new String(digits, 0, count)).magnitude;
        self.sign = self.magnitude.length == 0 ? 0 : sign;
    }

    static BigInteger add(BigInteger self, long other) {
        return self.add(BigInteger.valueOf(other));
    }

    static BigInteger multiply(BigInteger self, long other) {
        return self.multiply(BigInteger.valueOf(other));
    }

    static BigInteger square(BigInteger self) {
        return self.multiply(self);
    }

    static int compareMagnitude(BigInteger self, BigInteger other) {
        return Magnitudes.compare(self.magnitude, other.magnitude);
    }

    /** The JDK's writes into `mag`, which here is a copy. */
    static BigInteger largePrime(int bits, int certainty, Random random) {
        int stretch = bits / 20 * 64;
        while (true) {
            BigInteger base = new BigInteger(bits, random).setBit(bits - 1).clearBit(0);
            for (; base.bitLength() == bits; base = add(base, 2L * stretch)) {
                BigInteger prime = new BitSieve(base, stretch).retrieve(base, certainty, random);
                if (prime != null && prime.bitLength() == bits) return prime;
            }
        }
    }

    public static BigInteger andNot(BigInteger self, BigInteger other) {
        return self.and(other.not());
    }

    public static BigInteger[] sqrtAndRemainder(BigInteger self) {
        BigInteger root = self.sqrt();
        return new BigInteger[] {root, self.subtract(square(root))};
    }

    public static BigInteger parallelMultiply(BigInteger self, BigInteger other) {
        return self.multiply(other);
    }
}
