package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import wkheap.Encoding;

/** The encoder of every encoding that the library has. It tells what is faulty, where wkheap.Encoder replaces it. */
final class OwnEncoder extends CharsetEncoder {
    private static final long UNMAPPABLE = -1;

    private int encoding;

    OwnEncoder(Charset charset, int encoding) {
        super(charset, averageOf(encoding), Encoding.mostBytes(encoding), replacementOf(encoding));
        this.encoding = encoding;
    }

    private static float averageOf(int encoding) {
        return encoding == Encoding.UTF_8 ? 1.1f : encoding == Encoding.UTF_16 ? 2 : Encoding.mostBytes(encoding);
    }

    private static byte[] replacementOf(int encoding) {
        if (!Encoding.isUtf16(encoding)) return new byte[] {'?'};
        return encoding == Encoding.UTF_16LE ? new byte[] {-3, -1} : new byte[] {-1, -3};
    }

    public boolean isLegalReplacement(byte[] bytes) {
        boolean isAscii = bytes.length == 1 && bytes[0] >= 0 && !Encoding.isUtf16(charset().encoding());
        return isAscii || super.isLegalReplacement(bytes);
    }

    public boolean canEncode(char c) {
        return !Character.isSurrogate(c) && code(c) != UNMAPPABLE;
    }

    public boolean canEncode(CharSequence text) {
        for (int i = 0, c; i < text.length(); i += Character.charCount(c)) {
            c = Character.codePointAt(text, i);
            if (c > 0xFFFF ? code(c) == UNMAPPABLE : !canEncode((char) c)) return false;
        }
        return true;
    }

    protected void implReset() {
        encoding = charset().encoding();
    }

    protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
        if (encoding == Encoding.UTF_16 && in.hasRemaining()) {
            if (out.remaining() < 2) return CoderResult.OVERFLOW;
            out.put((byte) 0xFE).put((byte) 0xFF);
            encoding = Encoding.UTF_16BE;
        }
        int at = in.position();
        try {
            for (int end = in.limit(); at < end; ) {
                int c = in.get(at), length = 1;
                if (c >= 0xD800 && c <= 0xDFFF) {
                    if (c < 0xDC00 && at + 1 == end) break;
                    if (!Character.isSurrogatePair((char) c, c < 0xDC00 ? in.get(at + 1) : 0))
                        return CoderResult.malformedForLength(1);
                    c = Character.toCodePoint((char) c, in.get(at + length++));
                }
                long code = code(c);
                if (code == UNMAPPABLE) return CoderResult.unmappableForLength(length);
                int count = (int) (code >> 32);
                if (out.remaining() < count) return CoderResult.OVERFLOW;
                for (; count > 0; count--, code >>= 8) out.put((byte) code);
                at += length;
            }
            return CoderResult.UNDERFLOW;
        } finally {
            in.position(at);
        }
    }

    /** A code point's bytes, the first of them lowest, and from bit 32 up how many they are. */
    private long code(int c) {
        if (Encoding.isUtf16(encoding)) {
            if (c <= 0xFFFF) return 2L << 32 | unit((char) c);
            return 4L << 32 | unit(Character.lowSurrogate(c)) << 16 | unit(Character.highSurrogate(c));
        }
        if (c < 0x80 || c < 0x100 && encoding == Encoding.ISO_8859_1) return 1L << 32 | c;
        if (encoding == Encoding.UTF_8) {
            int count = c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
            long code = 0;
            for (int i = 1; i < count; i++, c >>= 6) code = (code | 0x80 | c & 0x3F) << 8;
            return (long) count << 32 | code | 0xFF00 >> count & 0xFF | c;
        }
        long code = encoding < Encoding.FIRST_LEGACY ? '?' : Encoding.encodeLegacy(encoding, c);
        return code == '?' ? UNMAPPABLE : 8L - Long.numberOfLeadingZeros(code) / 8 << 32 | code;
    }

    private long unit(char c) {
        return encoding == Encoding.UTF_16LE ? c : Character.reverseBytes(c);
    }
}
