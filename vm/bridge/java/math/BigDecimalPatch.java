package java.math;

import java.util.Arrays;

/** JDK 25 starts by squaring 5 sixteen times over, which takes 40 KiB and a quarter of a billion bytecodes. */
final class BigDecimalPatch {
    private static BigInteger[] squares = {BigInteger.valueOf(5)};

    static BigInteger classInit$multiply(BigInteger unused, BigInteger alsoUnused) {
        return null;
    }

    static synchronized BigInteger fiveToTwoToThe(int n) {
        while (squares.length <= n) {
            BigInteger last = squares[squares.length - 1];
            BigInteger[] more = Arrays.copyOf(squares, squares.length + 1);
            more[squares.length] = last.multiply(last);
            squares = more;
        }
        return squares[n];
    }
}
