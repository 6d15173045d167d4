package wkheap;

import java.io.IOException;
import java.io.InputStream;

/** Turns bytes into chars one at a time. Malformed input becomes U+FFFD. */
public class Decoder {
    private static final int REPLACEMENT = 0xFFFD;
    private static final int BUFFER_BYTES = 64;

    private final InputStream in;
    private final byte[] bytes;
    private int position;
    private int end;
    private int encoding;
    private char low;

    public Decoder(byte[] bytes, int off, int len, int encoding) {
        this.in = null;
        this.bytes = bytes;
        this.position = off;
        this.end = off + len;
        this.encoding = encoding;
    }

    public Decoder(InputStream in, int encoding) {
        this.in = in;
        this.bytes = new byte[BUFFER_BYTES];
        this.encoding = encoding;
    }

    /** Whether input is at hand without asking the stream. */
    public boolean hasBuffered() {
        return low != 0 || position < end;
    }

    /** Returns -1 at the end. */
    public int read() throws IOException {
        if (low != 0) {
            int c = low;
            low = 0;
            return c;
        }
        if (position == end && !fill()) return -1;
        int first = bytes[position++] & 0xFF;
        if (encoding >= Encoding.UTF_16BE) {
            if (encoding < Encoding.FIRST_LEGACY) return readUtf16(first);
            return first < 0x80 ? first : readLegacy();
        }
        if (first < 0x80 || encoding == Encoding.ISO_8859_1) return first;
        return encoding == Encoding.UTF_8 ? readUtf8(first) : REPLACEMENT;
    }

    private boolean fill() throws IOException {
        int count = in == null ? -1 : in.read(bytes, 0, bytes.length);
        if (count <= 0) return false;
        position = 0;
        end = count;
        return true;
    }

    private int readLegacy() throws IOException {
        position--;
        int step;
        while ((step = nextLegacy()) < 0) {
            if (!fillBehind()) {
                position = end;
                return REPLACEMENT;
            }
        }
        position += step >> 24;
        int c = step & 0xFFFFFF;
        return c < 0x10000 ? c : split(c);
    }

    private int nextLegacy() {
        // A stream of the program's may have claimed any count, and the native trusts its bounds.
        Bounds.slice(position, end - position, bytes.length);
        return Encoding.decodeLegacy(encoding, bytes, position, end - position);
    }

    /** Reads on, and keeps the start of a character: if it is malformed, some of its bytes are read again. */
    private boolean fillBehind() throws IOException {
        if (in == null) return false;
        end -= position;
        System.arraycopy(bytes, position, bytes, 0, end);
        position = 0;
        int count = in.read(bytes, end, bytes.length - end);
        if (count <= 0) return false;
        end += count;
        return true;
    }

    /** Returns the first half of a surrogate pair, and keeps the second. */
    private int split(int codePoint) {
        low = (char) (0xDC00 | codePoint & 0x3FF);
        return 0xD7C0 + (codePoint >> 10);
    }

    private int readUtf8(int first) throws IOException {
        if (first < 0xC2 || first > 0xF4) return REPLACEMENT;
        int more = first < 0xE0 ? 1 : first < 0xF0 ? 2 : 3;
        int c = first & 0x3F >> more;
        // The second byte's range rules out overlong forms and values past U+10FFFF.
        int least = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
        int most = first == 0xF4 ? 0x8F : 0xBF;
        for (; more > 0; more--) {
            if (position == end && !fill()) return REPLACEMENT;
            int next = bytes[position] & 0xFF;
            if (next < least || next > most) return REPLACEMENT;
            position++;
            c = c << 6 | next & 0x3F;
            least = 0x80;
            most = 0xBF;
        }
        if (c < 0x10000) return c >= 0xD800 && c <= 0xDFFF ? REPLACEMENT : c;
        return split(c);
    }

    private int readUtf16(int first) throws IOException {
        int c = unit(first);
        if (encoding == Encoding.UTF_16) {
            encoding = c == 0xFFFE ? Encoding.UTF_16LE : Encoding.UTF_16BE;
            if (c == 0xFFFE || c == 0xFEFF) return read();
        }
        if (c < 0xD800 || c > 0xDFFF) return c;
        if (c >= 0xDC00 || position == end && !fill()) return REPLACEMENT;
        int second = unit(bytes[position++] & 0xFF);
        if (second < 0xDC00 || second > 0xDFFF) return REPLACEMENT;
        low = (char) second;
        return c;
    }

    private int unit(int first) throws IOException {
        if (position == end && !fill()) return REPLACEMENT;
        int second = bytes[position++] & 0xFF;
        return encoding == Encoding.UTF_16LE ? second << 8 | first : first << 8 | second;
    }
}
