package wkheap;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UnsupportedEncodingException;

/** The character encodings, as small numbers so that using one allocates nothing. */
public final class Encoding {
    public static final int UTF_8 = 0;
    public static final int ISO_8859_1 = 1;
    public static final int US_ASCII = 2;
    public static final int UTF_16BE = 3;
    public static final int UTF_16LE = 4;
    /** Big-endian after a byte order mark when written; either order when read. */
    public static final int UTF_16 = 5;
    /** The VM has tables for the encodings from this one up. Each agrees with ASCII. */
    public static final int FIRST_LEGACY = 6;

    private Encoding() {}

    /** ISO-8859-1 for a MIDlet, as CLDC has it, and UTF-8 for any other program. */
    public static native int byDefault();

    /** Ignores case and punctuation. Returns -1 for an unknown name, and notes it if the JDK may know it. */
    public static native int find(String name);

    public static int named(String name) throws UnsupportedEncodingException {
        int encoding = find(name);
        if (encoding < 0) throw new UnsupportedEncodingException(name);
        return encoding;
    }

    public static native String name(int encoding);

    /** Separated by spaces. */
    public static native String aliases(int encoding);

    public static native int count();

    /** The most that one char can take. */
    public static native int mostBytes(int encoding);

    /** The name that readers and writers report. */
    public static native String historicalName(int encoding);

    /**
     * The first character's code point, and from bit 24 up how many bytes it took. Returns -1 if more than
     * len bytes are needed to tell.
     */
    public static native int decodeLegacy(int encoding, byte[] bytes, int off, int len);

    /** The bytes, the first of them lowest. None is zero. What the encoding lacks becomes '?'. */
    public static native long encodeLegacy(int encoding, int codePoint);

    public static boolean isUtf16(int encoding) {
        return encoding >= UTF_16BE && encoding <= UTF_16;
    }

    /** Counts before it fills, so that the result is the only large allocation. */
    public static byte[] encode(char[] chars, int encoding) {
        int plain = 0;
        if (!isUtf16(encoding)) {
            while (plain < chars.length && chars[plain] < 0x80) plain++;
        }
        if (plain == chars.length) {
            byte[] bytes = new byte[plain];
            for (int i = 0; i < plain; i++) bytes[i] = (byte) chars[i];
            return bytes;
        }
        Sink sink = new Sink();
        sink.encode(chars, encoding);
        sink.bytes = new byte[sink.count];
        sink.encode(chars, encoding);
        return sink.bytes;
    }

    public static char[] decode(byte[] bytes, int off, int len, int encoding) {
        int plain = encoding == ISO_8859_1 ? len : 0;
        if (!isUtf16(encoding)) {
            while (plain < len && bytes[off + plain] >= 0) plain++;
        }
        if (plain == len) {
            char[] chars = new char[len];
            for (int i = 0; i < len; i++) chars[i] = (char) (bytes[off + i] & 0xFF);
            return chars;
        }
        try {
            int count = 0;
            for (Decoder counter = new Decoder(bytes, off, len, encoding); counter.read() >= 0;) count++;
            char[] chars = new char[count];
            Decoder decoder = new Decoder(bytes, off, len, encoding);
            for (int i = 0; i < count; i++) chars[i] = (char) decoder.read();
            return chars;
        } catch (IOException e) {
            throw new InternalError(e);
        }
    }

    private static final class Sink extends OutputStream {
        byte[] bytes;
        int count;

        Sink() {}

        public void write(int b) {
            if (bytes != null) bytes[count] = (byte) b;
            count++;
        }

        void encode(char[] chars, int encoding) {
            count = 0;
            Encoder encoder = new Encoder(encoding);
            try {
                for (char c : chars) encoder.write(this, c);
                encoder.finish(this);
            } catch (IOException e) {
                throw new InternalError(e);
            }
        }
    }
}
