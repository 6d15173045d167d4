package java.util;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** The basic and the URL-safe alphabets of RFC 4648, and the lines of RFC 2045. */
public class Base64 {
    private static final String SHARED = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

    private Base64() {}

    public static Encoder getEncoder() {
        return new Encoder(SHARED + "+/", true);
    }

    public static Encoder getUrlEncoder() {
        return new Encoder(SHARED + "-_", true);
    }

    public static Decoder getDecoder() {
        return new Decoder(SHARED + "+/");
    }

    public static Decoder getUrlDecoder() {
        return new Decoder(SHARED + "-_");
    }

    public static Encoder getMimeEncoder() {
        return getMimeEncoder(76, new byte[] {'\r', '\n'});
    }

    public static Encoder getMimeEncoder(int width, byte[] separator) {
        for (byte b : separator) {
            if (isMime(b))
                throw new IllegalArgumentException(
                        "Illegal base64 line separator character 0x" + Integer.toString(b, 16));
        }
        return width < 4 ? getEncoder() : new MimeEncoder(true, width & ~3, separator.clone());
    }

    public static Decoder getMimeDecoder() {
        return new MimeDecoder();
    }

    private static boolean isMime(int b) {
        return b == '+' || b == '/' || b == '=' || SHARED.indexOf(b) >= 0;
    }

    private static byte[] rest(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return bytes;
    }

    private static int fill(byte[] target, byte[] bytes, String work) {
        if (target.length < bytes.length)
            throw new IllegalArgumentException("Output byte array is too small for " + work + " all input bytes");
        System.arraycopy(bytes, 0, target, 0, bytes.length);
        return bytes.length;
    }

    public static class Encoder {
        private final String alphabet;
        private final boolean padded;

        Encoder(String alphabet, boolean padded) {
            this.alphabet = alphabet;
            this.padded = padded;
        }

        public Encoder withoutPadding() {
            return new Encoder(alphabet, false);
        }

        public byte[] encode(byte[] bytes) {
            int count = (bytes.length * 4 + 2) / 3;
            byte[] text = new byte[padded ? count + 3 & ~3 : count];
            for (int i = 0; i < count; i++) {
                int at = i * 6 / 8;
                int pair = bytes[at] << 8 | (at + 1 < bytes.length ? bytes[at + 1] & 0xFF : 0);
                text[i] = (byte) alphabet.charAt(pair >> 10 - i * 6 % 8 & 63);
            }
            Arrays.fill(text, count, text.length, (byte) '=');
            return text;
        }

        public String encodeToString(byte[] bytes) {
            return new String(encode(bytes));
        }

        public int encode(byte[] bytes, byte[] target) {
            return fill(target, encode(bytes), "encoding");
        }

        public ByteBuffer encode(ByteBuffer bytes) {
            return ByteBuffer.wrap(encode(rest(bytes)));
        }

        public OutputStream wrap(OutputStream out) {
            return new Base64Output(out, this, 0, null);
        }
    }

    private static final class MimeEncoder extends Encoder {
        private final Encoder plain;
        private final int width;
        private final byte[] separator;

        MimeEncoder(boolean padded, int width, byte[] separator) {
            super(null, padded);
            this.plain = new Encoder(SHARED + "+/", padded);
            this.width = width;
            this.separator = separator;
        }

        public Encoder withoutPadding() {
            return new MimeEncoder(false, width, separator);
        }

        public byte[] encode(byte[] bytes) {
            byte[] text = plain.encode(bytes);
            ByteBuffer lines = ByteBuffer.allocate(text.length + (text.length - 1) / width * separator.length);
            for (int at = 0; at < text.length; at += width) {
                if (at > 0) lines.put(separator);
                lines.put(text, at, Math.min(width, text.length - at));
            }
            return lines.array();
        }

        public OutputStream wrap(OutputStream out) {
            return new Base64Output(out, plain, width, separator);
        }
    }

    public static class Decoder {
        private final String alphabet;

        Decoder(String alphabet) {
            this.alphabet = alphabet;
        }

        public byte[] decode(String text) {
            return decode(text.getBytes());
        }

        public byte[] decode(byte[] text) {
            int count = text.length;
            while (count > 0 && text[count - 1] == '=') count--;
            if (count % 4 == 1 || count < text.length && text.length != (count + 3 & ~3))
                throw new IllegalArgumentException("Input byte array has wrong 4-byte ending unit");
            byte[] bytes = new byte[count * 6 / 8];
            int bits = 0;
            for (int i = 0, done = 0; i < count; i++) {
                int digit = alphabet.indexOf(text[i]);
                if (digit < 0)
                    throw new IllegalArgumentException(
                        "Illegal base64 character " + Integer.toString(text[i], 16));
                bits = bits << 6 | digit;
                if (i % 4 != 0) bytes[done++] = (byte) (bits >> 6 - i % 4 * 2);
            }
            return bytes;
        }

        public int decode(byte[] text, byte[] target) {
            return fill(target, decode(text), "decoding");
        }

        public ByteBuffer decode(ByteBuffer text) {
            byte[] bytes = decode(rest(text.duplicate()));
            text.position(text.limit());
            return ByteBuffer.wrap(bytes);
        }

        public InputStream wrap(InputStream in) {
            return new Base64Input(in, this);
        }

        boolean ignores(int b) {
            return false;
        }
    }

    private static final class MimeDecoder extends Decoder {
        MimeDecoder() {
            super(SHARED + "+/");
        }

        boolean ignores(int b) {
            return !isMime(b);
        }

        public byte[] decode(byte[] text) {
            byte[] kept = new byte[text.length];
            int count = 0;
            for (byte b : text) {
                if (!ignores(b)) kept[count++] = b;
            }
            return super.decode(Arrays.copyOf(kept, count));
        }
    }
}
