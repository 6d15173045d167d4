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

    private Encoding() {}

    /** ISO-8859-1 for a MIDlet, as CLDC has it, and UTF-8 for any other program. */
    public static native int byDefault();

    /** Ignores case and punctuation. Returns -1 for an unknown name. */
    public static int find(String name) {
        StringBuilder key = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c != '-' && c != '_') key.append(c >= 'a' && c <= 'z' ? (char) (c - 32) : c);
        }
        switch (key.toString()) {
            case "UTF8":
                return UTF_8;
            case "ISO88591":
            case "88591":
            case "LATIN1":
                return ISO_8859_1;
            case "USASCII":
            case "ASCII":
                return US_ASCII;
            case "UTF16BE":
            case "UNICODEBIGUNMARKED":
                return UTF_16BE;
            case "UTF16LE":
            case "UNICODELITTLEUNMARKED":
                return UTF_16LE;
            case "UTF16":
            case "UNICODE":
            case "UNICODEBIG":
                return UTF_16;
            default:
                return -1;
        }
    }

    public static int named(String name) throws UnsupportedEncodingException {
        int encoding = find(name);
        if (encoding < 0) throw new UnsupportedEncodingException(name);
        return encoding;
    }

    public static String name(int encoding) {
        switch (encoding) {
            case UTF_8:
                return "UTF-8";
            case ISO_8859_1:
                return "ISO-8859-1";
            case US_ASCII:
                return "US-ASCII";
            case UTF_16BE:
                return "UTF-16BE";
            case UTF_16LE:
                return "UTF-16LE";
            default:
                return "UTF-16";
        }
    }

    /** The name that readers and writers report. */
    public static String historicalName(int encoding) {
        switch (encoding) {
            case UTF_8:
                return "UTF8";
            case ISO_8859_1:
                return "ISO8859_1";
            case US_ASCII:
                return "ASCII";
            case UTF_16BE:
                return "UnicodeBigUnmarked";
            case UTF_16LE:
                return "UnicodeLittleUnmarked";
            default:
                return "UTF-16";
        }
    }

    /** Counts before it fills, so that the result is the only large allocation. */
    public static byte[] encode(char[] chars, int encoding) {
        int plain = 0;
        if (encoding <= US_ASCII) {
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
        if (encoding <= US_ASCII) {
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
