package wkheap;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Decodes a stream with a CharsetDecoder, which may report malformed input. */
public final class CoderDecoder extends Decoder {
    public final CharsetDecoder coder;
    private final InputStream in;
    private final byte[] bytes = new byte[64];
    /** Whether an ASCII byte stands for itself wherever it is. */
    private final boolean isPlain;
    private final char[] chars;
    private int position;
    private int end;
    private int next;
    private int filled;

    public CoderDecoder(InputStream in, CharsetDecoder coder) {
        super(null, 0, 0, 0);
        this.in = in;
        this.coder = coder;
        isPlain = CoderEncoder.isPlain(coder, coder.charset());
        chars = new char[isPlain ? 2 : 32];
    }

    public boolean hasBuffered() {
        return next < filled || position < end;
    }

    public int read() throws IOException {
        while (next == filled) {
            if (isPlain && position < end && bytes[position] >= 0) return bytes[position++];
            if (position < end && decode(false) || fill()) continue;
            decode(true);
            if (next == filled) return -1;
        }
        return chars[next++];
    }

    private boolean fill() throws IOException {
        System.arraycopy(bytes, position, bytes, 0, end -= position);
        position = 0;
        int count = in.read(bytes, end, bytes.length - end);
        if (count > 0) end += count;
        return count > 0;
    }

    /** Returns whether it made a char. */
    private boolean decode(boolean isLast) throws IOException {
        ByteBuffer source = ByteBuffer.wrap(bytes, position, end - position);
        CharBuffer target = CharBuffer.wrap(chars);
        CoderResult result = coder.decode(source, target, isLast);
        if (isLast) {
            if (result.isUnderflow()) coder.flush(target);
            coder.reset();
        }
        position = source.position();
        next = 0;
        filled = target.position();
        if (filled == 0 && result.isError()) result.throwException();
        return filled > 0;
    }
}
