import java.math.BigInteger;

public class Factorials {
    public static void main(String[] args) {
        BigInteger product = BigInteger.ONE;
        for (int i = 1; i <= 40; i++) product = product.multiply(BigInteger.valueOf(i));
        System.out.println(
            product + " " + product.bitLength() + " " + product.mod(new BigInteger("1000000007")));
    }
}
