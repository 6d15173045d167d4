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
    private final boolean isUtf8;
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
        isUtf8 = isPlain && coder.charset().encodingOrNone() == Encoding.UTF_8;
        chars = new char[isPlain ? 2 : 32];
    }

    public boolean hasBuffered() {
        return next < filled || position < end;
    }

    public int read() throws IOException {
        while (next == filled) {
            if (isPlain && position < end && bytes[position] >= 0) return bytes[position++];
            int c = isUtf8 ? wellFormed() : -1;
            if (c >= 0) return c;
            if (position < end && decode(false) || fill()) continue;
            decode(true);
            if (next == filled) return -1;
        }
        return chars[next++];
    }

    /** Takes a char of two or three bytes, which is far quicker than asking the coder. Returns -1 for all else. */
    private int wellFormed() {
        if (end - position < 3 || (bytes[position + 1] & 0xC0) != 0x80) return -1;
        int first = bytes[position] & 0xFF;
        int c = (first & 0x1F) << 6 | bytes[position + 1] & 0x3F;
        if (first >= 0xC2 && first < 0xE0) {
            position += 2;
            return c;
        }
        c = c << 6 | bytes[position + 2] & 0x3F;
        if (first >> 4 != 0xE || (bytes[position + 2] & 0xC0) != 0x80) return -1;
        if (c < 0x800 || c >> 11 == 0xD800 >> 11) return -1;
        position += 3;
        return c;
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
