package jdk.internal.util;

/** The JDK's stores go through Unsafe to skip the bounds check. */
final class DecimalDigitsPatch {
    static void uncheckedPutCharLatin1(byte[] bytes, int index, int c) {
        bytes[index] = (byte) c;
    }

    static void uncheckedPutCharUTF16(byte[] bytes, int index, int c) {
        bytes[2 * index] = (byte) c;
        bytes[2 * index + 1] = (byte) (c >> 8);
    }
}
