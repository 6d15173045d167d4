package jdk.internal.math;

import java.math.BigInteger;

/** The arithmetic behind FloatingDecimal, without the JDK's table of 340 powers of five. */
final class FDBigInteger {
    static final int[] SMALL_5_POW = new int[14];
    static final long[] LONG_5_POW = new long[27];
    static final FDBigInteger ZERO = new FDBigInteger(BigInteger.ZERO);

    static {
        for (int i = 0; i < LONG_5_POW.length; i++) LONG_5_POW[i] = i == 0 ? 1 : 5 * LONG_5_POW[i - 1];
        for (int i = 0; i < SMALL_5_POW.length; i++) SMALL_5_POW[i] = (int) LONG_5_POW[i];
    }

    /** Only quoRemIteration changes it. */
    private BigInteger value;

    private FDBigInteger(BigInteger value) {
        this.value = value;
    }

    /** The first digits have been read already. */
    FDBigInteger(long start, char[] digits, int from, int to) {
        value = new BigInteger(start + new String(digits, from, to - from));
    }

    FDBigInteger(long start, byte[] digits, int from, int to) {
        value = new BigInteger(start + new String(digits, from, to - from));
    }

    private static BigInteger scaled(BigInteger value, int fives, int twos) {
        boolean isSmall = fives < LONG_5_POW.length;
        return value.multiply(isSmall ? BigInteger.valueOf(LONG_5_POW[fives]) : BigInteger.valueOf(5).pow(fives))
                .shiftLeft(twos);
    }

    static FDBigInteger valueOfPow52(int fives, int twos) {
        return valueOfMulPow52(1, fives, twos);
    }

    static FDBigInteger valueOfMulPow52(long factor, int fives, int twos) {
        return new FDBigInteger(scaled(BigInteger.valueOf(factor), fives, twos));
    }

    FDBigInteger multByPow52(int fives, int twos) {
        return new FDBigInteger(scaled(value, fives, twos));
    }

    FDBigInteger multBy10() {
        return new FDBigInteger(value.multiply(BigInteger.TEN));
    }

    FDBigInteger leftShift(int bits) {
        return new FDBigInteger(value.shiftLeft(bits));
    }

    FDBigInteger leftInplaceSub(FDBigInteger other) {
        return new FDBigInteger(value.subtract(other.value));
    }

    FDBigInteger rightInplaceSub(FDBigInteger other) {
        return leftInplaceSub(other);
    }

    /** Division needs no shift here. */
    int getNormalizationBias() {
        return 0;
    }

    /** Gives the next digit of a quotient, and becomes ten times the remainder. */
    int quoRemIteration(FDBigInteger divisor) {
        BigInteger[] parts = value.divideAndRemainder(divisor.value);
        value = parts[1].multiply(BigInteger.TEN);
        return parts[0].intValue();
    }

    int cmp(FDBigInteger other) {
        return value.compareTo(other.value);
    }

    int cmpPow52(int fives, int twos) {
        return cmp(valueOfPow52(fives, twos));
    }

    int addAndCmp(FDBigInteger a, FDBigInteger b) {
        return value.compareTo(a.value.add(b.value));
    }

    void makeImmutable() {}
}
