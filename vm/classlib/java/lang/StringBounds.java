package java.lang;

import wkheap.Native;

/** The errors of strings and builders, which Java 18 worded anew. */
final class StringBounds {
    private StringBounds() {}

    private static boolean isOld() {
        return Native.release() == 17;
    }

    static StringIndexOutOfBoundsException charAt(int index, int length) {
        return isOld() ? new StringIndexOutOfBoundsException(index) : index(index, length);
    }

    static StringIndexOutOfBoundsException index(int index, int length) {
        return new StringIndexOutOfBoundsException(
                isOld() ? "index " + index + ", length " + length : outside("Index " + index, length));
    }

    static StringIndexOutOfBoundsException offset(int offset, int length) {
        return new StringIndexOutOfBoundsException(
                isOld() ? "offset " + offset + ", length " + length : range("", offset, length, length));
    }

    static StringIndexOutOfBoundsException slice(int offset, int count, int length) {
        return new StringIndexOutOfBoundsException(isOld()
                ? "offset " + offset + ", count " + count + ", length " + length
                : outside("Range [" + offset + ", " + offset + " + " + count + ")", length));
    }

    /** Java 17 calls the start by the word given. */
    static String range(String word, int start, int end, int length) {
        if (isOld()) return word + start + ", end " + end + ", length " + length;
        return outside("Range [" + start + ", " + end + ")", length);
    }

    private static String outside(String what, int length) {
        return what + " out of bounds for length " + length;
    }
}
