package java.util.zip;

/** The numbers that RFC 1951 fixes. A length's or a distance's symbol counts from 0 here. */
final class DeflateFormat {
    static final int WINDOW = 32768, SHORTEST = 3, LONGEST = 258, MOST_BITS = 15;
    static final int END_OF_BLOCK = 256, FIRST_LENGTH = 257, LITERALS = 286, DISTANCES = 30;
    static final int STORED = 0, FIXED = 1, DYNAMIC = 2;
    /** The symbols that describe a code: from REPEAT up they stand for runs. */
    static final int REPEAT = 16, FEW_ZEROS = 17, MANY_ZEROS = 18, DESCRIBERS = 19;

    private DeflateFormat() {}

    static int describerAt(int place) {
        return "\20\21\22\0\10\7\11\6\12\5\13\4\14\3\15\2\16\1\17".charAt(place);
    }

    static int runBits(int describer) {
        return describer < REPEAT ? 0 : describer == MANY_ZEROS ? 7 : describer - 14;
    }

    static int leastRun(int describer) {
        return describer == MANY_ZEROS ? 11 : 3;
    }

    static int lengthBits(int symbol) {
        return symbol < 4 || symbol == 28 ? 0 : (symbol >> 2) - 1;
    }

    static int leastLength(int symbol) {
        return symbol == 28 ? LONGEST : SHORTEST + (symbol < 4 ? symbol : (4 | symbol & 3) << (symbol >> 2) - 1);
    }

    static int lengthSymbol(int length) {
        return length == LONGEST ? 28 : symbol(length - SHORTEST, 2);
    }

    static int distanceBits(int symbol) {
        return symbol < 2 ? 0 : (symbol >> 1) - 1;
    }

    static int leastDistance(int symbol) {
        return 1 + (symbol < 2 ? symbol : (2 | symbol & 1) << (symbol >> 1) - 1);
    }

    static int distanceSymbol(int distance) {
        return symbol(distance - 1, 1);
    }

    /** Like a floating-point number with so many bits after its leading one. */
    private static int symbol(int value, int precision) {
        int exponent = 0;
        while (value >> exponent >= 2 << precision) exponent++;
        return (exponent << precision) + (value >> exponent);
    }

    /** Both fixed codes have two symbols that are never used. */
    static byte[] fixedLiteralLengths() {
        byte[] lengths = new byte[LITERALS + 2];
        for (int i = 0; i < lengths.length; i++) lengths[i] = (byte) (i < 144 || i >= 280 ? 8 : i < 256 ? 9 : 7);
        return lengths;
    }

    static byte[] fixedDistanceLengths() {
        byte[] lengths = new byte[DISTANCES + 2];
        for (int i = 0; i < lengths.length; i++) lengths[i] = 5;
        return lengths;
    }
}
