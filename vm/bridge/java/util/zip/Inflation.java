package java.util.zip;

import static java.util.zip.DeflateFormat.*;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Decodes one stream of RFC 1950 or 1951. It takes a byte only when it needs one, and drops no bit until a whole
 * item is there, so it can stop anywhere. Its complaints are worded as zlib's, which programs print.
 */
final class Inflation {
    private static final int HEADER = 0, DICTIONARY_ID = 1, DICTIONARY = 2, BLOCK = 3, STORED_SIZE = 4, COPYING = 5,
            SIZES = 6, DESCRIBING = 7, LENGTHS = 8, SYMBOLS = 9, TRAILER = 10, DONE = 11;
    private static final int STARVED = -1, NO_SYMBOL = 999;

    /** Null for a raw stream. */
    private final Adler32 sum;
    private int state, dictionaryId;
    private boolean isLastBlock;
    private ByteBuffer in;
    /** Bits that have been taken from the input, how many they are, and how many the current item has used. */
    private long bits;
    private int held, used;
    /** The latest output. It grows to WINDOW, and is a ring from then on. */
    private byte[] history = new byte[256];
    private int end;
    private boolean isRing;
    /** What is left of a stored block or of a match. */
    private int left, distance;
    private byte[] lengths;
    private int literalCount, describerCount, filled;
    private Code literals, distances;

    Inflation(boolean isRaw) {
        sum = isRaw ? null : new Adler32();
        state = isRaw ? BLOCK : HEADER;
    }

    /** A canonical Huffman code: how many codes there are of each length, and the symbols in their order. */
    private static final class Code {
        final char[] counts = new char[MOST_BITS + 1];
        final char[] symbols;
        int longest = 1;

        Code(byte[] lengths, int from, int to, String what) throws DataFormatException {
            for (int i = from; i < to; i++) counts[lengths[i]]++;
            int[] starts = new int[MOST_BITS + 2];
            int free = 1;
            for (int length = 1; length <= MOST_BITS && free >= 0; length++) {
                starts[length + 1] = starts[length] + counts[length];
                free = 2 * free - counts[length];
                if (counts[length] > 0) longest = length;
            }
            if (free < 0 || free > 0 && longest > 1) throw new DataFormatException("invalid " + what + " set");
            symbols = new char[to - from - counts[0]];
            for (int i = from; i < to; i++) {
                if (lengths[i] > 0) symbols[starts[lengths[i]]++] = (char) (i - from);
            }
        }
    }

    boolean isFinished() {
        return state == DONE;
    }

    boolean needsDictionary() {
        return state == DICTIONARY;
    }

    int adler() {
        return state == DICTIONARY ? dictionaryId : sum == null ? 1 : (int) sum.getValue();
    }

    void setDictionary(ByteBuffer words) {
        if (sum != null) {
            Adler32 id = new Adler32();
            id.update(words.duplicate());
            if (state != DICTIONARY || (int) id.getValue() != dictionaryId) throw new IllegalArgumentException();
            state = BLOCK;
        }
        while (words.hasRemaining()) remember(words.get());
    }

    void run(ByteBuffer input, ByteBuffer out) throws DataFormatException {
        in = input;
        try {
            do {
                bits >>>= used;
                held -= used;
                used = 0;
            } while (step(out));
        } finally {
            used = 0;
            in = null;
        }
    }

    private boolean has(int count) {
        for (; held < used + count; held += 8) {
            if (!in.hasRemaining()) return false;
            bits |= (in.get() & 0xFFL) << held;
        }
        return true;
    }

    private int take(int count) {
        return (int) (bits >>> (used += count) - count & (1L << count) - 1);
    }

    private int symbol(Code code) {
        char[] counts = code.counts;
        int rank = 0, passed = 0, at = used;
        for (int length = 1, longest = code.longest; length <= longest; length++) {
            if (at == held && !has(length)) return STARVED;
            rank = rank << 1 | (int) (bits >>> at++) & 1;
            int count = counts[length];
            if (rank < count) {
                used = at;
                return code.symbols[passed + rank];
            }
            rank -= count;
            passed += count;
        }
        return NO_SYMBOL;
    }

    private static void check(boolean isSound, String complaint) throws DataFormatException {
        if (!isSound) throw new DataFormatException(complaint);
    }

    private boolean enter(int next) {
        state = next;
        return true;
    }

    /** Returns false if it lacks input or room, and has then changed nothing. */
    private boolean step(ByteBuffer out) throws DataFormatException {
        switch (state) {
            case SYMBOLS:
                return left > 0 ? repeat(out) : item(out);
            case HEADER:
                return has(16) && header(take(8), take(8));
            case DICTIONARY_ID:
                if (!has(32)) return false;
                dictionaryId = Integer.reverseBytes(take(32));
                return enter(DICTIONARY);
            case BLOCK:
                if (!isLastBlock) return has(3) && block();
                used = held % 8;
                return enter(sum == null ? DONE : TRAILER);
            case STORED_SIZE:
                if (!has(32)) return false;
                check((left = take(16)) + take(16) == 0xFFFF, "invalid stored block lengths");
                return enter(COPYING);
            case COPYING:
                for (; left > 0 && in.hasRemaining() && out.hasRemaining(); left--) emit(out, in.get());
                return left == 0 && enter(BLOCK);
            case SIZES:
                return has(14) && sizes(FIRST_LENGTH + take(5), 1 + take(5), 4 + take(4));
            case DESCRIBING:
                return describer();
            case LENGTHS:
                return filled < lengths.length ? codeLength() : codes();
            case TRAILER:
                if (!has(32)) return false;
                check(Integer.reverseBytes(take(32)) == adler(), "incorrect data check");
                return enter(DONE);
            default:
                return false;
        }
    }

    private boolean header(int method, int flags) throws DataFormatException {
        check((method << 8 | flags) % 31 == 0, "incorrect header check");
        check((method & 15) == Deflater.DEFLATED, "unknown compression method");
        check(method < 0x80, "invalid window size");
        return enter((flags & 0x20) != 0 ? DICTIONARY_ID : BLOCK);
    }

    private boolean block() throws DataFormatException {
        int isLast = take(1), type = take(2);
        check(type <= DYNAMIC, "invalid block type");
        isLastBlock = isLast == 1;
        if (type == DYNAMIC) return enter(SIZES);
        if (type == STORED) {
            used = held;
            return enter(STORED_SIZE);
        }
        literals = new Code(fixedLiteralLengths(), 0, LITERALS + 2, null);
        distances = new Code(fixedDistanceLengths(), 0, DISTANCES + 2, null);
        return enter(SYMBOLS);
    }

    private boolean sizes(int ofLiterals, int ofDistances, int ofDescribers) throws DataFormatException {
        check(ofLiterals <= LITERALS && ofDistances <= DISTANCES, "too many length or distance symbols");
        lengths = new byte[ofLiterals + ofDistances];
        literalCount = ofLiterals;
        describerCount = ofDescribers;
        filled = 0;
        return enter(DESCRIBING);
    }

    /** The describers' code borrows the start of `lengths`, and the place of the literals' code. */
    private boolean describer() throws DataFormatException {
        if (filled < describerCount) {
            if (!has(3)) return false;
            lengths[describerAt(filled++)] = (byte) take(3);
            return true;
        }
        literals = new Code(lengths, 0, DESCRIBERS, "code lengths");
        filled = 0;
        return enter(LENGTHS);
    }

    private boolean codeLength() throws DataFormatException {
        int symbol = symbol(literals);
        check(symbol != NO_SYMBOL, "invalid code lengths set");
        if (symbol == STARVED || !has(runBits(symbol))) return false;
        int run = symbol < REPEAT ? 1 : leastRun(symbol) + take(runBits(symbol));
        check(filled + run <= lengths.length && (symbol != REPEAT || filled > 0), "invalid bit length repeat");
        int length = symbol < REPEAT ? symbol : symbol == REPEAT ? lengths[filled - 1] : 0;
        while (run-- > 0) lengths[filled++] = (byte) length;
        return true;
    }

    private boolean codes() throws DataFormatException {
        check(lengths[END_OF_BLOCK] > 0, "invalid code -- missing end-of-block");
        literals = new Code(lengths, 0, literalCount, "literal/lengths");
        distances = new Code(lengths, literalCount, lengths.length, "distances");
        return enter(SYMBOLS);
    }

    private boolean item(ByteBuffer out) throws DataFormatException {
        int symbol = symbol(literals);
        if (symbol < END_OF_BLOCK) {
            if (symbol == STARVED || !out.hasRemaining()) return false;
            emit(out, (byte) symbol);
            return true;
        }
        if (symbol == END_OF_BLOCK) return enter(BLOCK);
        check(symbol < LITERALS, "invalid literal/length code");
        symbol -= FIRST_LENGTH;
        if (!has(lengthBits(symbol))) return false;
        int length = leastLength(symbol) + take(lengthBits(symbol));
        symbol = symbol(distances);
        check(symbol < DISTANCES, "invalid distance code");
        if (symbol == STARVED || !has(distanceBits(symbol))) return false;
        distance = leastDistance(symbol) + take(distanceBits(symbol));
        check(isRing || distance <= end, "invalid distance too far back");
        left = length;
        return true;
    }

    private boolean repeat(ByteBuffer out) {
        int count = Math.min(left, out.remaining());
        left -= count;
        while (count-- > 0) emit(out, history[end - distance & WINDOW - 1]);
        return left == 0;
    }

    private void emit(ByteBuffer out, byte b) {
        out.put(b);
        if (sum != null) sum.update(b);
        remember(b);
    }

    private void remember(byte b) {
        if (end == WINDOW) {
            end = 0;
            isRing = true;
        } else if (end == history.length) {
            history = Arrays.copyOf(history, 2 * end);
        }
        history[end++] = b;
    }
}
