package java.math;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntBinaryOperator;

public class BigInteger extends Number implements Comparable<BigInteger> {
    public static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);

    // Only constructors write them, but those of the JDK's do so through BigIntegerPatch.
    int sign;
    int[] magnitude;

    private BigInteger(int sign, int[] magnitude) {
        this.sign = magnitude.length == 0 ? 0 : sign;
        this.magnitude = magnitude;
    }

    private BigInteger(BigInteger value) {
        this(value.sign, value.magnitude);
    }

    public BigInteger(String text) {
        this(text, 10);
    }

    public BigInteger(String text, int radix) {
        this(parse(text, radix));
    }

    public BigInteger(byte[] bytes) {
        this(fromWords(words(bytes, firstOf(bytes) >> 7)));
    }

    public BigInteger(int sign, byte[] bytes) {
        this(sign, Magnitudes.trim(words(bytes, 0)));
        if (sign < -1 || sign > 1) throw new NumberFormatException("Invalid signum value");
        if (sign == 0 && magnitude.length > 0) throw new NumberFormatException("signum-magnitude mismatch");
    }

    public BigInteger(int bits, Random random) {
        this(1, randomBytes(bits, random));
    }

    private static byte[] randomBytes(int bits, Random random) {
        if (bits < 0) throw new IllegalArgumentException("numBits must be non-negative");
        byte[] bytes = new byte[bits + 7 >>> 3];
        if (bits == 0) return bytes;
        random.nextBytes(bytes);
        bytes[0] &= 0xFF >> (-bits & 7);
        return bytes;
    }

    public static BigInteger valueOf(long value) {
        long size = Math.abs(value);
        return new BigInteger(
            Long.signum(value), Magnitudes.trim(new int[] {(int) size, (int) (size >>> 32)}));
    }

    private static BigInteger parse(String text, int radix) {
        if (radix < 2 || radix > 36) throw new NumberFormatException("Radix out of range");
        int at = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        if (at == text.length()) throw new NumberFormatException("Zero length BigInteger");
        BigInteger value = ZERO;
        while (at < text.length()) {
            long part = 0;
            long unit = 1;
            for (; at < text.length() && unit < Long.MAX_VALUE / 36; at++, unit *= radix) {
                int digit = Character.digit(text.charAt(at), radix);
                if (digit < 0) throw new NumberFormatException("For input string: \"" + text + '"');
                part = part * radix + digit;
            }
            value = value.multiply(valueOf(unit)).add(valueOf(part));
        }
        return text.startsWith("-") ? value.negate() : value;
    }

    private static int firstOf(byte[] bytes) {
        if (bytes.length == 0) throw new NumberFormatException("Zero length BigInteger");
        return bytes[0];
    }

    private static int[] words(byte[] bytes, int filler) {
        int[] words = new int[bytes.length / 4 + 1];
        words[words.length - 1] = filler;
        for (int i = 0; i < bytes.length; i++) {
            int at = (bytes.length - 1 - i) / 4;
            words[at] = words[at] << 8 | bytes[i] & 0xFF;
        }
        return words;
    }

    private static int[] negated(int[] words) {
        boolean carry = true;
        for (int i = 0; i < words.length; i++) {
            words[i] = carry ? -words[i] : ~words[i];
            carry &= words[i] == 0;
        }
        return words;
    }

    /** From two's complement. */
    private static BigInteger fromWords(int[] words) {
        return words[words.length - 1] < 0 ? new BigInteger(-1, Magnitudes.trim(negated(words)))
                                           : new BigInteger(1, Magnitudes.trim(words));
    }

    private int[] toWords(int count) {
        int[] words = Arrays.copyOf(magnitude, count);
        return sign < 0 ? negated(words) : words;
    }

    public int signum() {
        return sign;
    }

    public BigInteger negate() {
        return new BigInteger(-sign, magnitude);
    }

    public BigInteger abs() {
        return sign < 0 ? negate() : this;
    }

    public BigInteger add(BigInteger other) {
        if (other.sign == 0) return this;
        if (Magnitudes.compare(magnitude, other.magnitude) < 0) return other.add(this);
        return new BigInteger(sign, Magnitudes.add(magnitude, sign * other.sign, other.magnitude));
    }

    public BigInteger subtract(BigInteger other) {
        return add(other.negate());
    }

    public BigInteger multiply(BigInteger other) {
        return new BigInteger(sign * other.sign, Magnitudes.multiply(magnitude, other.magnitude));
    }

    public BigInteger[] divideAndRemainder(BigInteger other) {
        if (other.sign == 0) throw new ArithmeticException("BigInteger divide by zero");
        int[][] parts = Magnitudes.divide(magnitude, other.magnitude);
        return new BigInteger[] {new BigInteger(sign * other.sign, parts[0]), new BigInteger(sign, parts[1])};
    }

    public BigInteger divide(BigInteger other) {
        return divideAndRemainder(other)[0];
    }

    public BigInteger remainder(BigInteger other) {
        return divideAndRemainder(other)[1];
    }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.sign <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.sign < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        BigInteger result = ONE;
        for (int bit = Integer.highestOneBit(exponent); bit > 0; bit >>= 1) {
            result = result.multiply(result);
            if ((exponent & bit) != 0) result = result.multiply(this);
        }
        return result;
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        if (exponent.sign < 0) return modInverse(modulus).modPow(exponent.negate(), modulus);
        BigInteger result = ONE.mod(modulus);
        for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
            result = result.multiply(result);
            result = (exponent.testBit(bit) ? result.multiply(this) : result).mod(modulus);
        }
        return result;
    }

    public BigInteger modInverse(BigInteger modulus) {
        // Euclid's algorithm, keeping a = x * this and b = y * this under the modulus.
        BigInteger a = modulus, x = ZERO;
        BigInteger b = mod(modulus), y = ONE;
        while (b.sign != 0) {
            BigInteger[] parts = a.divideAndRemainder(b);
            BigInteger next = x.subtract(parts[0].multiply(y));
            a = b;
            x = y;
            b = parts[1];
            y = next;
        }
        if (!a.equals(ONE)) throw new ArithmeticException("BigInteger not invertible.");
        return x.mod(modulus);
    }

    public BigInteger gcd(BigInteger other) {
        BigInteger a = this;
        while (other.sign != 0) {
            BigInteger rest = a.remainder(other);
            a = other;
            other = rest;
        }
        return a.abs();
    }

    public BigInteger sqrt() {
        if (sign < 0) throw new ArithmeticException("Negative BigInteger");
        BigInteger root = ONE.shiftLeft(bitLength() / 2 + 1);
        while (root.multiply(root).compareTo(this) > 0) root = root.add(divide(root)).shiftRight(1);
        return root;
    }

    private BigInteger shift(long bits) {
        return bits < 0 && sign < 0 ? not().shift(bits).not()
            : sign == 0             ? this
                                    : new BigInteger(sign, Magnitudes.shift(magnitude, bits));
    }

    public BigInteger shiftLeft(int bits) {
        return shift(bits);
    }

    public BigInteger shiftRight(int bits) {
        return shift(-(long) bits);
    }

    private BigInteger bitwise(BigInteger other, IntBinaryOperator operator) {
        int count = Math.max(magnitude.length, other.magnitude.length) + 1;
        int[] words = toWords(count);
        int[] theirs = other.toWords(count);
        for (int i = 0; i < count; i++) words[i] = operator.applyAsInt(words[i], theirs[i]);
        return fromWords(words);
    }

    public BigInteger and(BigInteger other) {
        return bitwise(other, (a, b) -> a & b);
    }

    public BigInteger or(BigInteger other) {
        return bitwise(other, (a, b) -> a | b);
    }

    public BigInteger xor(BigInteger other) {
        return bitwise(other, (a, b) -> a ^ b);
    }

    public BigInteger not() {
        return negate().subtract(ONE);
    }

    private static int address(int bit) {
        if (bit < 0) throw new ArithmeticException("Negative bit address");
        return bit;
    }

    public boolean testBit(int bit) {
        return sign < 0 ? !not().testBit(bit)
                        : (Magnitudes.word(magnitude, address(bit) >> 5) >> (bit & 31) & 1) != 0;
    }

    public BigInteger setBit(int bit) {
        return testBit(bit) ? this : flipBit(bit);
    }

    public BigInteger clearBit(int bit) {
        return testBit(bit) ? flipBit(bit) : this;
    }

    public BigInteger flipBit(int bit) {
        return xor(ONE.shift(address(bit)));
    }

    public int bitLength() {
        if (sign <= 0) return sign == 0 ? 0 : not().bitLength();
        return 32 * magnitude.length - Integer.numberOfLeadingZeros(magnitude[magnitude.length - 1]);
    }

    public int bitCount() {
        int count = 0;
        for (int word : (sign < 0 ? not() : this).magnitude) count += Integer.bitCount(word);
        return count;
    }

    public int getLowestSetBit() {
        return and(negate()).bitLength() - 1;
    }

    public int compareTo(BigInteger other) {
        return sign != other.sign ? Integer.compare(sign, other.sign)
                                  : sign * Magnitudes.compare(magnitude, other.magnitude);
    }

    public BigInteger min(BigInteger other) {
        return compareTo(other) < 0 ? this : other;
    }

    public BigInteger max(BigInteger other) {
        return compareTo(other) > 0 ? this : other;
    }

    public boolean equals(Object other) {
        return other instanceof BigInteger && compareTo((BigInteger) other) == 0;
    }

    public int hashCode() {
        int hash = 0;
        for (int i = magnitude.length - 1; i >= 0; i--) hash = 31 * hash + magnitude[i];
        return sign * hash;
    }

    public int intValue() {
        return (int) longValue();
    }

    public long longValue() {
        return sign * (Magnitudes.word(magnitude, 1) << 32 | Magnitudes.word(magnitude, 0));
    }

    public int intValueExact() {
        if (bitLength() > 31) throw new ArithmeticException("BigInteger out of int range");
        return intValue();
    }

    public long longValueExact() {
        if (bitLength() > 63) throw new ArithmeticException("BigInteger out of long range");
        return longValue();
    }

    public float floatValue() {
        return Float.parseFloat(toString());
    }

    public double doubleValue() {
        return Double.parseDouble(toString());
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[bitLength() / 8 + 1];
        int[] words = toWords(magnitude.length + 1);
        for (int i = 0; i < bytes.length; i++) bytes[bytes.length - 1 - i] = (byte) (words[i / 4] >> 8 * i);
        return bytes;
    }

    public String toString() {
        return toString(10);
    }

    public String toString(int radix) {
        if (radix < 2 || radix > 36) radix = 10;
        long unit = radix;
        while (unit * radix < 1L << 31) unit *= radix;
        StringBuilder backwards = new StringBuilder();
        int[] rest = magnitude.clone();
        for (int size = rest.length; size > 0;) {
            long part = 0;
            for (int i = size - 1; i >= 0; i--) {
                part = part << 32 | rest[i] & 0xFFFFFFFFL;
                rest[i] = (int) (part / unit);
                part %= unit;
            }
            if (rest[size - 1] == 0) size--;
            for (long left = unit; left > 1 && (size > 0 || part > 0); left /= radix, part /= radix)
                backwards.append(Character.forDigit((int) (part % radix), radix));
        }
        return backwards.append(sign < 0 ? "-" : sign == 0 ? "0" : "").reverse().toString();
    }
}
