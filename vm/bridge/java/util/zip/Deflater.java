package java.util.zip;

import java.nio.ByteBuffer;
import java.nio.ReadOnlyBufferException;

/** The JDK's is zlib, outside the heap. This one's state is on the heap, and it writes the same bytes. */
public class Deflater extends Codec {
    public static final int DEFLATED = 8;
    public static final int DEFAULT_COMPRESSION = -1, NO_COMPRESSION = 0, BEST_SPEED = 1, BEST_COMPRESSION = 9;
    public static final int DEFAULT_STRATEGY = 0, FILTERED = 1, HUFFMAN_ONLY = 2;
    public static final int NO_FLUSH = 0, SYNC_FLUSH = 2, FULL_FLUSH = 3;
    private static final int USUAL_LEVEL = 6;

    private final boolean isRaw;
    private int level, strategy;
    private boolean isFinishing, isFinished;
    /** Made on first use, when the level and the strategy are known. */
    private Deflation stream;

    public Deflater() {
        this(DEFAULT_COMPRESSION);
    }

    public Deflater(int level) {
        this(level, false);
    }

    public Deflater(int level, boolean nowrap) {
        this.isRaw = nowrap;
        this.level = checked(level);
    }

    private static int checked(int level) {
        if (level < DEFAULT_COMPRESSION || level > BEST_COMPRESSION)
            throw new IllegalArgumentException("invalid compression level");
        return level == DEFAULT_COMPRESSION ? USUAL_LEVEL : level;
    }

    public synchronized void setLevel(int level) {
        this.level = checked(level);
    }

    public synchronized void setStrategy(int strategy) {
        if (strategy < DEFAULT_STRATEGY || strategy > HUFFMAN_ONLY) throw new IllegalArgumentException();
        this.strategy = strategy;
    }

    private Deflation stream() {
        checkOpen();
        if (stream == null) stream = new Deflation(isRaw, level, strategy);
        stream.expect(level, strategy);
        return stream;
    }

    final void useDictionary(ByteBuffer words) {
        stream().setDictionary(words);
    }

    public int deflate(byte[] out) {
        return deflate(out, 0, out.length);
    }

    public int deflate(byte[] out, int off, int len) {
        return deflate(out, off, len, NO_FLUSH);
    }

    public int deflate(byte[] out, int off, int len, int flush) {
        return deflate(range(out, off, len), flush);
    }

    public int deflate(ByteBuffer out) {
        return deflate(out, NO_FLUSH);
    }

    public synchronized int deflate(ByteBuffer out, int flush) {
        if (out.isReadOnly()) throw new ReadOnlyBufferException();
        if (flush != NO_FLUSH && flush != SYNC_FLUSH && flush != FULL_FLUSH) throw new IllegalArgumentException();
        int from = input.position(), to = out.position();
        isFinished = stream().run(input, out, isFinishing ? Deflation.FINISH : flush);
        return count(input.position() - from, out.position() - to);
    }

    public synchronized void finish() {
        isFinishing = true;
    }

    /** The JDK's streams ask this. */
    final boolean shouldFinish() {
        return isFinishing;
    }

    public synchronized boolean finished() {
        return isFinished;
    }

    public synchronized int getAdler() {
        checkOpen();
        return stream == null ? 1 : stream.adler();
    }

    public synchronized void reset() {
        restart(false);
        stream = null;
        isFinishing = isFinished = false;
    }

    public synchronized void end() {
        restart(true);
        stream = null;
    }
}
