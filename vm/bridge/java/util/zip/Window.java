package java.util.zip;

import static java.util.zip.DeflateFormat.*;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A compressor's recent input, with chains of the places whose first three bytes hash alike. Place 0 ends a chain. */
final class Window {
    /** So much input decides the next match. */
    static final int MARGIN = LONGEST + SHORTEST + 1;
    private static final int REACH = WINDOW - MARGIN, PAGE_BITS = 5;

    /** It grows to twice WINDOW, and then slides by half. */
    byte[] bytes = new byte[0];
    int at, ahead;
    /** Negative once the block's first bytes have slid out. */
    int blockStart;
    /** Of the last match that was found. */
    int distance;
    /** The latest place for each hash, in pages that are made on first use. */
    private final char[][] latest = new char[WINDOW >> PAGE_BITS][];
    private char[] earlier = new char[0];
    /** So many places before `at` are in no chain yet, for want of the bytes that follow them. */
    private int unchained;

    int blockSize() {
        return at - blockStart;
    }

    void skip(int count) {
        at += count;
        ahead -= count;
    }

    /** Skips, and chains the places on the way but for the first, which `match` has chained. */
    void pass(int count) {
        for (int i = 1; i < count && i + SHORTEST <= ahead; i++) chain(at + i);
        skip(count);
    }

    void pause() {
        unchained = Math.min(at, SHORTEST - 1);
    }

    void forget() {
        Arrays.fill(latest, null);
        at = blockStart = unchained = 0;
    }

    void preset(ByteBuffer words) {
        if (words.remaining() > WINDOW) words.position(words.limit() - WINDOW);
        while (words.hasRemaining()) {
            fill(words, null);
            if (ahead >= SHORTEST) chain(at);
            pass(ahead);
            pause();
        }
        blockStart = at;
    }

    void fill(ByteBuffer in, Adler32 sum) {
        if (at >= WINDOW + REACH) slide();
        int end = at + ahead, count = Math.min(in.remaining(), 2 * WINDOW - end);
        if (count == 0) return;
        if (end + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.min(2 * WINDOW, Math.max(end + count, 2 * bytes.length)));
            if (earlier.length < WINDOW) earlier = Arrays.copyOf(earlier, Math.min(WINDOW, bytes.length));
        }
        in.get(bytes, end, count);
        if (sum != null) sum.update(bytes, end, count);
        ahead += count;
        while (unchained > 0 && unchained + ahead >= SHORTEST) chain(at - unchained--);
    }

    private void slide() {
        System.arraycopy(bytes, WINDOW, bytes, 0, at + ahead - WINDOW);
        at -= WINDOW;
        blockStart -= WINDOW;
        for (char[] page : latest) {
            if (page != null) lower(page);
        }
        lower(earlier);
    }

    private static void lower(char[] places) {
        for (int i = 0; i < places.length; i++) {
            int place = places[i] - WINDOW;
            places[i] = (char) (place < 0 ? 0 : place);
        }
    }

    /** Returns the place that was the latest of its chain. */
    private int chain(int place) {
        byte[] bytes = this.bytes;
        int hash = (bytes[place] << 10 ^ (bytes[place + 1] & 0xFF) << 5 ^ bytes[place + 2] & 0xFF) & WINDOW - 1;
        char[] page = latest[hash >> PAGE_BITS];
        if (page == null) page = latest[hash >> PAGE_BITS] = new char[1 << PAGE_BITS];
        hash &= (1 << PAGE_BITS) - 1;
        char before = earlier[place & WINDOW - 1] = page[hash];
        page[hash] = (char) place;
        return before;
    }

    /** Chains the current place. Returns the length of the best match there that beats `best`, or else `best`. */
    int match(int best, int tries, int enough) {
        if (ahead < SHORTEST) return best;
        byte[] bytes = this.bytes;
        int at = this.at, most = Math.min(LONGEST, ahead), place = chain(at);
        if (place == 0 || at - place > REACH || best >= most) return best;
        enough = Math.min(enough, most);
        for (int horizon = Math.max(at - REACH, 0); tries > 0; tries--) {
            if (bytes[place + best] == bytes[at + best]) {
                int length = 0;
                while (length < most && bytes[place + length] == bytes[at + length]) length++;
                if (length > best) {
                    best = length;
                    distance = at - place;
                    if (length >= enough) break;
                }
            }
            place = earlier[place & WINDOW - 1];
            if (place <= horizon) break;
        }
        return best;
    }
}
