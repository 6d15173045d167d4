import java.io.StringReader;
import java.nio.*;
import java.nio.charset.*;
import java.util.*;

public class Coders extends Cases {
    static final String[] NAMES = {
        "UTF-8", "ISO-8859-1", "US-ASCII", "UTF-16BE", "UTF-16LE", "UTF-16", "GBK", "GB18030", "Big5", "EUC-KR",
        "Shift_JIS", "EUC-JP", "windows-1252", "ISO-8859-7", "KOI8-R"
    };

    static String text() {
        StringBuilder text = new StringBuilder();
        for (int i = below(7); i > 0; i--) {
            text.append(oneOf("a", "?", "\0", "\u00e9", "\u03b1", "\u20ac", "\u4e2d", "\ud55c", "\uff71", "\ufffd",
                    "\ud83d\ude00", "\ud800", "\udc00"));
        }
        return text.toString();
    }

    static CodingErrorAction action() {
        return oneOf(CodingErrorAction.REPORT, CodingErrorAction.REPLACE, CodingErrorAction.IGNORE);
    }

    /** Gives the input a piece at a time, and steps over what is reported. */
    static String decode(CharsetDecoder decoder, byte[] bytes, int piece) {
        StringBuilder log = new StringBuilder();
        ByteBuffer in = ByteBuffer.wrap(bytes).limit(0);
        CharBuffer out = CharBuffer.allocate(2);
        while (true) {
            boolean isLast = in.limit() == bytes.length;
            CoderResult result = decoder.decode(in, out, isLast);
            log.append(hex(out.flip().toString().getBytes(StandardCharsets.UTF_16BE)));
            out.clear();
            if (result.isError()) log.append(result).append(in.position(in.position() + result.length()).position());
            if (result.isUnderflow() && isLast) return log.append(decoder.flush(out)).toString();
            if (result.isUnderflow()) in.limit(Math.min(bytes.length, in.limit() + piece));
        }
    }

    static String encode(CharsetEncoder encoder, String text, int piece) {
        StringBuilder log = new StringBuilder();
        CharBuffer in = CharBuffer.wrap(text.toCharArray()).limit(0);
        ByteBuffer out = ByteBuffer.allocate(5);
        while (true) {
            boolean isLast = in.limit() == text.length();
            CoderResult result = encoder.encode(in, out, isLast);
            log.append(hex(Arrays.copyOf(out.array(), out.position())));
            out.clear();
            if (result.isError()) log.append(result).append(in.position(in.position() + result.length()).position());
            if (result.isUnderflow() && isLast) return log.append(encoder.flush(out)).toString();
            if (result.isUnderflow()) in.limit(Math.min(text.length(), in.limit() + piece));
        }
    }

    static void round(Charset charset, CharsetDecoder decoder, CharsetEncoder encoder) {
        String text = text();
        byte[] bytes = text.getBytes(charset);
        if (bytes.length > 0 && below(3) > 0) bytes[below(bytes.length)] = (byte) below(256);
        byte[] damaged = Arrays.copyOf(bytes, Math.max(0, bytes.length - below(2)));
        decoder.reset().onMalformedInput(action()).onUnmappableCharacter(action());
        encoder.reset().onMalformedInput(action()).onUnmappableCharacter(action());
        String name = charset + " " + hex(damaged);
        show(name, () -> encoder.canEncode(text) + " " + encoder.canEncode((text + 'x').charAt(0)));
        show(name, () -> decode(decoder, damaged, oneOf(1, 2, 99)));
        show(name, () -> encode(encoder, text, oneOf(1, 99)));
        show(name + '!', () -> decoder.decode(ByteBuffer.wrap(damaged).asReadOnlyBuffer()).hashCode());
        show(name + '!', () -> encoder.encode(CharBuffer.wrap(text)).hashCode());
        show(name, () -> charset.decode(charset.encode(text)).hashCode());
    }

    static final class Shifted extends Charset {
        Shifted() {
            super("x-shifted", new String[] {"caesar"});
        }

        public boolean contains(Charset other) {
            return other == this;
        }

        public CharsetDecoder newDecoder() {
            return new CharsetDecoder(this, 1, 1) {
                protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
                    while (in.hasRemaining() && out.hasRemaining()) out.put((char) (in.get() - 1));
                    return in.hasRemaining() ? CoderResult.OVERFLOW : CoderResult.UNDERFLOW;
                }
            };
        }

        public CharsetEncoder newEncoder() {
            return new CharsetEncoder(this, 1, 1) {
                protected CoderResult encodeLoop(CharBuffer in, ByteBuffer out) {
                    for (; in.hasRemaining() && out.hasRemaining(); out.put((byte) (in.get() + 1))) {
                        if (in.charAt(0) > 126) return CoderResult.unmappableForLength(1);
                    }
                    return in.hasRemaining() ? CoderResult.OVERFLOW : CoderResult.UNDERFLOW;
                }
            };
        }
    }

    public static void main(String[] args) {
        for (String name : NAMES) {
            Charset charset = Charset.forName(name);
            CharsetDecoder decoder = charset.newDecoder();
            CharsetEncoder encoder = charset.newEncoder();
            show(name, () -> new Object[] {new TreeSet<>(charset.aliases()), charset.isRegistered(),
                decoder.averageCharsPerByte(), decoder.maxCharsPerByte(), encoder.averageBytesPerChar(),
                encoder.maxBytesPerChar(), encoder.replacement(), charset.contains(StandardCharsets.US_ASCII),
                Charset.availableCharsets().get(name.toLowerCase())});
            for (int i = Integer.parseInt(args[0]); i > 0; i--) round(charset, decoder, encoder);
        }
        Charset utf8 = StandardCharsets.UTF_8, own = new Shifted();
        show("own", () -> new Object[] {own, own.aliases(), own.isRegistered(), "HAL\u00e9".getBytes(own),
            new String("IBM".getBytes(), own), own.newEncoder().canEncode('\u00e9'), own.equals(new Shifted())});
        for (String name : new String[] {"", "no such", "nosuch"}) {
            show("name!", () -> Charset.forName(name));
            show("name!", () -> Charset.isSupported(name));
        }
        show("early flush!", () -> utf8.newDecoder().flush(CharBuffer.allocate(1)));
        show("no action!", () -> utf8.newDecoder().onMalformedInput(null));
        show("long!", () -> utf8.newDecoder().replaceWith("ab"));
        show("illegal!", () -> utf8.newEncoder().replaceWith(new byte[] {-1}));
        show("replaced", () -> utf8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).replaceWith("#")
                .decode(ByteBuffer.wrap(new byte[] {65, -1})));
        CharBuffer chars = CharBuffer.allocate(5);
        show("read", () -> new StringReader("ab").read(chars) + " " + CharBuffer.wrap("cdef").read(chars));
        show("read", () -> chars.flip());
    }
}
