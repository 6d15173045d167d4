package java.util.zip;

import java.nio.ByteBuffer;
import java.nio.ReadOnlyBufferException;

/** The JDK's is zlib, outside the heap. This one's state is on the heap. */
public class Inflater extends Codec {
    private final boolean isRaw;
    private Inflation stream;
    private boolean mayHaveMore;

    public Inflater() {
        this(false);
    }

    public Inflater(boolean nowrap) {
        isRaw = nowrap;
        stream = new Inflation(nowrap);
    }

    final void useDictionary(ByteBuffer words) {
        stream.setDictionary(words);
    }

    public int inflate(byte[] out) throws DataFormatException {
        return inflate(out, 0, out.length);
    }

    public int inflate(byte[] out, int off, int len) throws DataFormatException {
        return inflate(range(out, off, len));
    }

    public synchronized int inflate(ByteBuffer out) throws DataFormatException {
        if (out.isReadOnly()) throw new ReadOnlyBufferException();
        checkOpen();
        int from = input.position(), to = out.position();
        try {
            stream.run(input, out);
        } finally {
            count(input.position() - from, out.position() - to);
        }
        mayHaveMore = !out.hasRemaining() && !stream.isFinished();
        return out.position() - to;
    }

    /** The JDK's streams ask this before they read on. */
    final boolean hasPendingOutput() {
        return mayHaveMore;
    }

    public synchronized int getRemaining() {
        return input.remaining();
    }

    public synchronized boolean needsDictionary() {
        return stream != null && stream.needsDictionary();
    }

    public synchronized boolean finished() {
        return stream == null ? !mayHaveMore : stream.isFinished();
    }

    public synchronized int getAdler() {
        checkOpen();
        return stream.adler();
    }

    public synchronized void reset() {
        restart(false);
        stream = new Inflation(isRaw);
        mayHaveMore = false;
    }

    public synchronized void end() {
        restart(true);
        if (stream != null) mayHaveMore = !stream.isFinished();
        stream = null;
    }
}
