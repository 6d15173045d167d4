package java.math;

import java.util.Arrays;

/** Schoolbook arithmetic on unsigned words, lowest first. Arguments and results have no leading zero word. */
final class Magnitudes {
    private static final long MASK = 0xFFFFFFFFL;

    private Magnitudes() {}

    static long word(int[] a, int index) {
        return index >= 0 && index < a.length ? a[index] & MASK : 0;
    }

    static int[] trim(int[] a) {
        int size = a.length;
        while (size > 0 && a[size - 1] == 0) size--;
        return size == a.length ? a : Arrays.copyOf(a, size);
    }

    static int compare(int[] a, int[] b) {
        if (a.length != b.length) return a.length < b.length ? -1 : 1;
        int i = a.length - 1;
        while (i >= 0 && a[i] == b[i]) i--;
        return i < 0 ? 0 : Integer.compareUnsigned(a[i], b[i]);
    }

    /** a + sign * b, where a is the larger. */
    static int[] add(int[] a, int sign, int[] b) {
        int[] sum = new int[a.length + 1];
        long carry = 0;
        for (int i = 0; i < sum.length; i++, carry >>= 32) {
            carry += word(a, i) + sign * word(b, i);
            sum[i] = (int) carry;
        }
        return trim(sum);
    }

    static int[] multiply(int[] a, int[] b) {
        int[] product = new int[a.length + b.length];
        for (int i = 0; i < a.length; i++) {
            long factor = a[i] & MASK;
            long carry = 0;
            for (int j = 0; j < b.length; j++, carry >>>= 32) {
                carry += factor * (b[j] & MASK) + (product[i + j] & MASK);
                product[i + j] = (int) carry;
            }
            product[i + b.length] = (int) carry;
        }
        return trim(product);
    }

    /** To the right if bits is negative. */
    static int[] shift(int[] a, long bits) {
        int words = (int) (bits >> 5);
        int[] shifted = new int[Math.max(0, a.length + words + 1)];
        for (int i = 0; i < shifted.length; i++)
            shifted[i] = (int) ((word(a, i - words) << 32 | word(a, i - words - 1)) >>> 32 - (bits & 31));
        return trim(shifted);
    }

    /** Returns the quotient and the remainder. */
    static int[][] divide(int[] a, int[] b) {
        if (a.length < b.length) return new int[][] {new int[0], a};
        // With the divisor's top bit set, a guess from the top words is at most two too large.
        int scale = Integer.numberOfLeadingZeros(b[b.length - 1]);
        int[] divisor = shift(b, scale);
        int[] rest = Arrays.copyOf(shift(a, scale), a.length + 1);
        int size = divisor.length;
        int[] quotient = new int[a.length - size + 1];
        for (int at = quotient.length - 1; at >= 0; at--) {
            long guess = Math.min(MASK,
                Long.divideUnsigned(
                    word(rest, at + size) << 32 | word(rest, at + size - 1), word(divisor, size - 1)));
            long borrow = 0;
            for (int i = 0; i <= size; i++) {
                long taken = guess * word(divisor, i) + borrow;
                long left = (rest[at + i] & MASK) - (taken & MASK);
                rest[at + i] = (int) left;
                borrow = (taken >>> 32) - (left >> 32);
            }
            for (; borrow > 0; guess--) {
                long carry = 0;
                for (int i = 0; i <= size; i++, carry >>= 32) {
                    carry += (rest[at + i] & MASK) + word(divisor, i);
                    rest[at + i] = (int) carry;
                }
                borrow -= carry;
            }
            quotient[at] = (int) guess;
        }
        return new int[][] {trim(quotient), shift(rest, -scale)};
    }
}
