package java.util.zip;

import static java.util.zip.DeflateFormat.*;

import java.nio.ByteBuffer;
import wkheap.Lacking;

/** Encodes one stream of RFC 1950 or 1951. It chooses the matches that zlib would, so that the bytes are the same. */
final class Deflation {
    static final int FINISH = 4;
    private static final int NO_CALL = -1;
    /** For levels 1 to 9: a length that quarters the search, ends laziness, or ends the search; and the most tries. */
    private static final String EFFORTS = "\4\4\10\4" + "\4\5\20\10" + "\4\6\40\40" + "\4\4\20\20" + "\10\20\40\40"
            + "\10\20\200\200" + "\10\40\200\u0100" + "\40\200\u0102\u0400" + "\40\u0102\u0102\u1000";
    private static final int FIRST_LAZY_LEVEL = 4, NO_MATCH = SHORTEST - 1, TOO_FAR_FOR_SHORTEST = 4096;

    private final int level, strategy, good, lazy, enough, tries;
    /** Null for a raw stream. */
    private final Adler32 sum;
    private final Window window = new Window();
    private final Blocks blocks = new Blocks();
    private int lastFlush = NO_CALL;
    private boolean hasDictionary, isStarted, isEnded;
    /** The byte before the window's position may be held back, with the match that starts there. */
    private boolean isHolding;
    private int heldLength = NO_MATCH, heldDistance;

    Deflation(boolean isRaw, int level, int strategy) {
        this.level = level;
        this.strategy = strategy;
        sum = isRaw ? null : new Adler32();
        int row = 4 * Math.max(level - 1, 0);
        good = EFFORTS.charAt(row);
        lazy = EFFORTS.charAt(row + 1);
        enough = EFFORTS.charAt(row + 2);
        tries = EFFORTS.charAt(row + 3);
    }

    void expect(int wantedLevel, int wantedStrategy) {
        if (!isEnded && (wantedLevel != level || wantedStrategy != strategy))
            Lacking.note("a change of a Deflater's level or strategy within a stream");
    }

    int adler() {
        return sum == null ? 1 : (int) sum.getValue();
    }

    void setDictionary(ByteBuffer words) {
        if (sum != null && isStarted || window.ahead > 0) throw new IllegalArgumentException();
        if (sum != null) sum.update(words.duplicate());
        hasDictionary |= words.hasRemaining();
        window.preset(words);
    }

    /** Returns whether the stream is complete. A flush is not repeated, unless its output did not fit. */
    boolean run(ByteBuffer in, ByteBuffer out, int flush) {
        if (out.hasRemaining()) {
            boolean isNew = blocks.hasOutput() || in.hasRemaining() || flush > lastFlush;
            if (!isStarted) start();
            if (blocks.drain(out) && !isEnded && isNew && compress(in, out, flush)) close(out, flush);
            lastFlush = out.hasRemaining() ? flush : NO_CALL;
        }
        return isEnded && !blocks.hasOutput();
    }

    private void start() {
        isStarted = true;
        if (sum == null) return;
        int speed = level < 2 || strategy == Deflater.HUFFMAN_ONLY ? 0 : 2 + Integer.signum(level - 6);
        int header = 0x7800 | speed << 6 | (hasDictionary ? 0x20 : 0);
        blocks.put(Character.reverseBytes((char) (header + 31 - header % 31)), 16);
        if (hasDictionary) putSum();
        sum.reset();
    }

    private void putSum() {
        for (int shift = 24; shift >= 0; shift -= 8) blocks.put(adler() >> shift & 0xFF, 8);
    }

    /** Returns whether all the input is used, and is to be flushed. */
    private boolean compress(ByteBuffer in, ByteBuffer out, int flush) {
        Window window = this.window;
        while (true) {
            if (window.ahead < Window.MARGIN) {
                window.fill(in, sum);
                if (window.ahead < Window.MARGIN && flush == Deflater.NO_FLUSH) return false;
                if (window.ahead == 0) return true;
            }
            if (level == 0) window.skip(Math.min(window.ahead, WINDOW / 2 - window.blockSize() % (WINDOW / 2)));
            else if (level < FIRST_LAZY_LEVEL || strategy == Deflater.HUFFMAN_ONLY) takeFirstMatch();
            else takeBetterMatch();
            if (level == 0 ? window.blockSize() >= WINDOW - Window.MARGIN : blocks.isFull()) {
                if (level == 0) Lacking.note("zlib's choice of blocks in a long stream of level 0");
                endBlock(false);
                if (!blocks.drain(out)) return false;
            }
        }
    }

    private void takeFirstMatch() {
        int length = strategy == Deflater.HUFFMAN_ONLY ? NO_MATCH : window.match(NO_MATCH, tries, enough);
        if (length < SHORTEST) {
            blocks.literal(window.bytes[window.at]);
            window.skip(1);
        } else {
            blocks.match(length, window.distance);
            if (length <= lazy && window.ahead - length >= SHORTEST) window.pass(length);
            else window.skip(length);
        }
    }

    private void takeBetterMatch() {
        int length = window.match(heldLength, heldLength >= lazy ? 0 : heldLength >= good ? tries >> 2 : tries, enough);
        boolean isPoor = strategy == Deflater.FILTERED
                ? length <= 5
                : length == SHORTEST && window.distance > TOO_FAR_FOR_SHORTEST;
        if (isPoor) length = NO_MATCH;
        if (heldLength >= SHORTEST && length <= heldLength) {
            blocks.match(heldLength, heldDistance);
            window.pass(heldLength - 1);
            heldLength = NO_MATCH;
            isHolding = false;
            return;
        }
        if (isHolding) blocks.literal(window.bytes[window.at - 1]);
        window.skip(1);
        heldLength = length;
        heldDistance = window.distance;
        isHolding = true;
    }

    private void endBlock(boolean isLast) {
        int size = window.blockSize() - (isHolding ? 1 : 0);
        if (level == 0) blocks.store(window.bytes, window.blockStart, size, isLast);
        else blocks.end(window.bytes, window.blockStart, size, isLast);
        window.blockStart += size;
    }

    private void close(ByteBuffer out, int flush) {
        if (isHolding) blocks.literal(window.bytes[window.at - 1]);
        isHolding = false;
        window.pause();
        if (flush == FINISH) {
            endBlock(true);
            if (sum != null) putSum();
            isEnded = true;
        } else {
            if (window.blockSize() > 0) endBlock(false);
            if (!blocks.drain(out)) return;
            blocks.store(window.bytes, 0, 0, false);
            if (flush == Deflater.FULL_FLUSH) window.forget();
        }
        blocks.drain(out);
    }
}
