package java.util.zip;

import static java.util.zip.DeflateFormat.*;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Collects literals and matches, writes them as the kind of block that is shortest, and holds the output. */
final class Blocks {
    private static final int MOST_ITEMS = 16383, MOST_DESCRIBER_BITS = 7;

    /** A literal, or a match's distance from bit 9 up and its length below. */
    private int[] items = new int[64];
    private int count;
    private byte[] output = new byte[64];
    private int given, written, bits, held;

    boolean isFull() {
        return count == MOST_ITEMS;
    }

    void literal(byte b) {
        match(b & 0xFF, 0);
    }

    void match(int length, int distance) {
        if (count == items.length) items = Arrays.copyOf(items, 2 * count);
        items[count++] = distance << 9 | length;
    }

    boolean hasOutput() {
        return given < written;
    }

    /** Returns whether `out` has room left. */
    boolean drain(ByteBuffer out) {
        int size = Math.min(written - given, out.remaining());
        out.put(output, given, size);
        given += size;
        if (given == written) given = written = 0;
        return out.hasRemaining();
    }

    void put(int value, int width) {
        bits |= value << held;
        for (held += width; held >= 8; held -= 8, bits >>>= 8) {
            if (written == output.length) output = Arrays.copyOf(output, 2 * written);
            output[written++] = (byte) bits;
        }
    }

    private void begin(int type, boolean isLast) {
        put(type << 1 | (isLast ? 1 : 0), 3);
    }

    void store(byte[] bytes, int start, int size, boolean isLast) {
        begin(STORED, isLast);
        put(0, -held & 7);
        put(size, 16);
        put(size ^ 0xFFFF, 16);
        for (int i = 0; i < size; i++) put(bytes[start + i] & 0xFF, 8);
    }

    /** The range holds the bytes that the items stand for, unless its start is negative. */
    void end(byte[] bytes, int start, int size, boolean isLast) {
        int[] ofLiterals = new int[LITERALS], ofDistances = new int[DISTANCES], ofDescribers = new int[DESCRIBERS];
        int shared = tally(ofLiterals, ofDistances) + 3;
        Huffman literals = new Huffman(ofLiterals, MOST_BITS), distances = new Huffman(ofDistances, MOST_BITS);
        int description = describe(literals, ofDescribers, null) + describe(distances, ofDescribers, null);
        Huffman describers = new Huffman(ofDescribers, MOST_DESCRIBER_BITS);
        int listed = DESCRIBERS;
        while (listed > 4 && describers.lengthOf(describerAt(listed - 1)) == 0) listed--;
        description += 14 + 3 * listed + Huffman.cost(ofDescribers, describers.lengths);

        byte[] fixedLiterals = fixedLiteralLengths(), fixedDistances = fixedDistanceLengths();
        int fixed = shared + Huffman.cost(ofLiterals, fixedLiterals) + Huffman.cost(ofDistances, fixedDistances);
        int dynamic = shared + description + Huffman.cost(ofLiterals, literals.lengths)
                + Huffman.cost(ofDistances, distances.lengths);
        int fixedBytes = fixed + 7 >> 3, dynamicBytes = dynamic + 7 >> 3;
        if (start >= 0 && size + 4 <= Math.min(fixedBytes, dynamicBytes)) {
            store(bytes, start, size, isLast);
        } else if (fixedBytes <= dynamicBytes) {
            begin(FIXED, isLast);
            write(new Huffman(fixedLiterals), new Huffman(fixedDistances));
        } else {
            begin(DYNAMIC, isLast);
            put(literals.lengths.length - FIRST_LENGTH, 5);
            put(distances.lengths.length - 1, 5);
            put(listed - 4, 4);
            for (int i = 0; i < listed; i++) put(describers.lengthOf(describerAt(i)), 3);
            describe(literals, null, describers);
            describe(distances, null, describers);
            write(literals, distances);
        }
        if (isLast) put(0, -held & 7);
        count = 0;
    }

    /** Returns how many bits follow the symbols. */
    private int tally(int[] ofLiterals, int[] ofDistances) {
        int extra = 0;
        ofLiterals[END_OF_BLOCK] = 1;
        for (int i = 0; i < count; i++) {
            int item = items[i];
            if (item < END_OF_BLOCK) {
                ofLiterals[item]++;
            } else {
                int length = lengthSymbol(item & 511), distance = distanceSymbol(item >> 9);
                ofLiterals[FIRST_LENGTH + length]++;
                ofDistances[distance]++;
                extra += lengthBits(length) + distanceBits(distance);
            }
        }
        return extra;
    }

    private void put(Huffman code, int symbol) {
        put(code.codes[symbol], code.lengths[symbol]);
    }

    private void write(Huffman literals, Huffman distances) {
        for (int i = 0; i < count; i++) {
            int item = items[i];
            if (item < END_OF_BLOCK) {
                put(literals, item);
            } else {
                int length = lengthSymbol(item & 511), distance = distanceSymbol(item >> 9);
                put(literals, FIRST_LENGTH + length);
                put((item & 511) - leastLength(length), lengthBits(length));
                put(distances, distance);
                put((item >> 9) - leastDistance(distance), distanceBits(distance));
            }
        }
        put(literals, END_OF_BLOCK);
    }

    /** Tallies the symbols that describe a code, or else writes them. Returns how many bits follow the symbols. */
    private int describe(Huffman code, int[] tallies, Huffman describers) {
        byte[] lengths = code.lengths;
        int extra = 0;
        for (int at = 0; at < lengths.length; ) {
            int length = lengths[at], run = 1, most = length == 0 ? 138 : 6;
            while (run < most && at + run < lengths.length && lengths[at + run] == length) run++;
            int symbol = length != 0 ? REPEAT : run < leastRun(MANY_ZEROS) ? FEW_ZEROS : MANY_ZEROS;
            if (run < 3 || length != 0 && (at == 0 || lengths[at - 1] != length)) {
                symbol = length;
                run = 1;
            }
            at += run;
            extra += runBits(symbol);
            if (tallies != null) {
                tallies[symbol]++;
            } else {
                put(describers, symbol);
                if (symbol >= REPEAT) put(run - leastRun(symbol), runBits(symbol));
            }
        }
        return extra;
    }
}
