package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import wkheap.Encoding;

/** The decoder of every encoding that the library has. It tells what is faulty, where wkheap.Decoder replaces it. */
final class OwnDecoder extends CharsetDecoder {
    // A step is a code point or one of these, and from bit 24 up how many bytes it took.
    private static final int MALFORMED = 0x110000, UNMAPPABLE = 0x110001, NOTHING = 0x110002;
    private static final int NEEDS_MORE = -1;
    private static final int WIDEST = 4;

    private int encoding;
    private byte[] window;

    OwnDecoder(Charset charset, int encoding) {
        this(charset, encoding, encoding == Encoding.UTF_8 ? 1 : Encoding.mostBytes(encoding));
    }

    private OwnDecoder(Charset charset, int encoding, int width) {
        super(charset, width == 1 || isGb18030(encoding) ? 1 : 0.5f, isGb18030(encoding) ? 2 : 1);
        this.encoding = encoding;
    }

    private static boolean isGb18030(int encoding) {
        return encoding >= Encoding.FIRST_LEGACY && Encoding.mostBytes(encoding) == WIDEST;
    }

    protected void implReset() {
        encoding = charset().encoding();
    }

    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        boolean isUtf16 = Encoding.isUtf16(encoding);
        int at = in.position();
        try {
            for (int end = in.limit(); at < end; ) {
                int first = in.get(at) & 0xFF;
                int step = isUtf16 ? utf16(in, at) : first < 0x80 ? 1 << 24 | first : beyondAscii(in, at, first);
                if (step == NEEDS_MORE) break;
                int c = step & 0xFFFFFF, length = step >> 24;
                if (c < 0x10000) {
                    if (!out.hasRemaining()) return CoderResult.OVERFLOW;
                    out.put((char) c);
                } else if (c < MALFORMED) {
                    if (out.remaining() < 2) return CoderResult.OVERFLOW;
                    out.put(Character.highSurrogate(c)).put(Character.lowSurrogate(c));
                } else if (c != NOTHING) {
                    return c == MALFORMED
                            ? CoderResult.malformedForLength(length)
                            : CoderResult.unmappableForLength(length);
                }
                at += length;
            }
            return CoderResult.UNDERFLOW;
        } finally {
            in.position(at);
        }
    }

    private int beyondAscii(ByteBuffer in, int at, int first) {
        if (encoding == Encoding.UTF_8) return utf8(in, at, first);
        if (encoding >= Encoding.FIRST_LEGACY) return legacy(in, at);
        return 1 << 24 | (encoding == Encoding.ISO_8859_1 ? first : MALFORMED);
    }

    private static int utf8(ByteBuffer in, int at, int first) {
        if (first < 0xC2 || first > 0xF4) return 1 << 24 | MALFORMED;
        int length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
        int c = first & 0x7F >> length;
        // The second byte's range rules out overlong forms and values past U+10FFFF.
        int least = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
        int most = first == 0xF4 ? 0x8F : 0xBF;
        for (int i = 1; i < length; i++, least = 0x80, most = 0xBF) {
            if (at + i == in.limit()) return NEEDS_MORE;
            int next = in.get(at + i) & 0xFF;
            if (next < least || next > most) return i << 24 | MALFORMED;
            c = c << 6 | next & 0x3F;
        }
        return length << 24 | (c >= 0xD800 && c <= 0xDFFF ? MALFORMED : c);
    }

    private int utf16(ByteBuffer in, int at) {
        if (in.limit() - at < 2) return NEEDS_MORE;
        char c = unit(in, at);
        if (encoding == Encoding.UTF_16) {
            encoding = c == 0xFFFE ? Encoding.UTF_16LE : Encoding.UTF_16BE;
            if (c == 0xFFFE || c == 0xFEFF) return 2 << 24 | NOTHING;
        }
        if (!Character.isHighSurrogate(c)) return 2 << 24 | (Character.isLowSurrogate(c) ? MALFORMED : c);
        if (in.limit() - at < 4) return NEEDS_MORE;
        char low = unit(in, at + 2);
        return 4 << 24 | (Character.isLowSurrogate(low) ? Character.toCodePoint(c, low) : MALFORMED);
    }

    private char unit(ByteBuffer in, int at) {
        int first = in.get(at) & 0xFF, second = in.get(at + 1) & 0xFF;
        return (char) (encoding == Encoding.UTF_16LE ? second << 8 | first : first << 8 | second);
    }

    private int legacy(ByteBuffer in, int at) {
        if (window == null) window = new byte[WIDEST];
        int count = Math.min(WIDEST, in.limit() - at);
        in.get(at, window, 0, count);
        int step = Encoding.decodeLegacy(encoding, window, 0, count), length = step >> 24;
        if ((step & 0xFFFFFF) != 0xFFFD) return step;
        if (isGb18030(encoding)) {
            boolean isMeant = length == WIDEST && Encoding.encodeLegacy(encoding, 0xFFFD) == littleEndian(in, at);
            return isMeant ? step : length << 24 | MALFORMED;
        }
        return length << 24 | (length == 1 && Encoding.mostBytes(encoding) > 1 ? MALFORMED : UNMAPPABLE);
    }

    private static int littleEndian(ByteBuffer in, int at) {
        return in.duplicate().order(ByteOrder.LITTLE_ENDIAN).getInt(at);
    }
}
