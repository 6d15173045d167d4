package jdk.internal.access;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The part of JavaLangAccess that is about strings. JDK 25 puts `unchecked` before many of the names. */
abstract class TextAccess extends ThreadAccess {
    public String fastUUID(long low, long high) {
        StringBuilder text = new StringBuilder(36);
        for (int i = 0; i < 32; i++) {
            if (i >= 8 && i <= 20 && i % 4 == 0) text.append('-');
            text.append(Character.forDigit((int) ((i < 16 ? high : low) >> 60 - 4 * (i & 15)) & 15, 16));
        }
        return text.toString();
    }

    public String join(String prefix, String suffix, String delimiter, String[] parts, int count) {
        StringBuilder text = new StringBuilder(prefix);
        for (int i = 0; i < count; i++) text.append(i == 0 ? "" : delimiter).append(parts[i]);
        return text.append(suffix).toString();
    }

    public String concat(String prefix, Object value, String suffix) {
        return prefix + value + suffix;
    }

    public String newStringNoRepl(byte[] bytes, Charset charset) throws CharacterCodingException {
        return decoded(bytes, 0, bytes.length, charset);
    }

    public String newStringUTF8NoRepl(byte[] bytes, int start, int count) {
        try {
            return decoded(bytes, start, count, StandardCharsets.UTF_8);
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException("malformed input", e);
        }
    }

    /** Most text is sound, and is then decoded only once, with no buffer. */
    private static String decoded(byte[] bytes, int start, int count, Charset charset)
            throws CharacterCodingException {
        String text = new String(bytes, start, count, charset);
        if (charset == StandardCharsets.ISO_8859_1 || charset.encodingOrNone() >= 0 && text.indexOf(0xFFFD) < 0)
            return text;
        return charset.newDecoder().decode(ByteBuffer.wrap(bytes, start, count)).toString();
    }

    public byte[] getBytesNoRepl(String text, Charset charset) throws CharacterCodingException {
        ByteBuffer bytes = charset.newEncoder().encode(CharBuffer.wrap(text));
        return Arrays.copyOf(bytes.array(), bytes.limit());
    }

    public byte[] getBytesUTF8NoRepl(String text) {
        try {
            return getBytesNoRepl(text, StandardCharsets.UTF_8);
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException("malformed input", e);
        }
    }

    public int countPositives(byte[] bytes, int start, int count) {
        int done = 0;
        while (done < count && bytes[start + done] >= 0) done++;
        return done;
    }

    public int countNonZeroAscii(String text) {
        int done = 0;
        while (done < text.length() && text.charAt(done) != 0 && text.charAt(done) < 0x80) done++;
        return done;
    }

    public void inflateBytesToChars(byte[] bytes, int start, char[] chars, int at, int count) {
        for (int i = 0; i < count; i++) chars[at + i] = (char) (bytes[start + i] & 0xFF);
    }

    public int decodeASCII(byte[] bytes, int start, char[] chars, int at, int count) {
        int done = 0;
        for (; done < count && bytes[start + done] >= 0; done++) chars[at + done] = (char) bytes[start + done];
        return done;
    }

    public int encodeASCII(char[] chars, int start, byte[] bytes, int at, int count) {
        int done = 0;
        for (; done < count && chars[start + done] < 0x80; done++) bytes[at + done] = (byte) chars[start + done];
        return done;
    }

    public char getUTF16Char(byte[] bytes, int index) {
        return (char) (bytes[2 * index] & 0xFF | bytes[2 * index + 1] << 8);
    }

    public void uncheckedPutCharUTF16(byte[] bytes, int index, int c) {
        bytes[2 * index] = (byte) c;
        bytes[2 * index + 1] = (byte) (c >> 8);
    }

    public String uncheckedNewStringNoRepl(byte[] bytes, Charset charset) throws CharacterCodingException {
        return newStringNoRepl(bytes, charset);
    }

    public byte[] uncheckedGetBytesNoRepl(String text, Charset charset) throws CharacterCodingException {
        return getBytesNoRepl(text, charset);
    }

    public int uncheckedCountPositives(byte[] bytes, int start, int count) {
        return countPositives(bytes, start, count);
    }

    public void uncheckedInflateBytesToChars(byte[] bytes, int start, char[] chars, int at, int count) {
        inflateBytesToChars(bytes, start, chars, at, count);
    }

    public int uncheckedDecodeASCII(byte[] bytes, int start, char[] chars, int at, int count) {
        return decodeASCII(bytes, start, chars, at, count);
    }

    public int uncheckedEncodeASCII(char[] chars, int start, byte[] bytes, int at, int count) {
        return encodeASCII(chars, start, bytes, at, count);
    }

    public char uncheckedGetUTF16Char(byte[] bytes, int index) {
        return getUTF16Char(bytes, index);
    }
}
