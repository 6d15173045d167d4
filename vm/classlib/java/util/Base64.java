package java.util;

/** The basic and the URL-safe alphabets of RFC 4648. */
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
    }
}
