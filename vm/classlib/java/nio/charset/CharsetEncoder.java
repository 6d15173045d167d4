package java.nio.charset;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

public abstract class CharsetEncoder extends Coder {
    private byte[] replacement;

    protected CharsetEncoder(Charset charset, float average, float most) {
        this(charset, average, most, new byte[] {'?'});
    }

    protected CharsetEncoder(Charset charset, float average, float most, byte[] replacement) {
        super(charset, average, most, "BytesPerChar");
        replaceWith(replacement);
    }

    protected abstract CoderResult encodeLoop(CharBuffer in, ByteBuffer out);

    protected CoderResult implFlush(ByteBuffer out) {
        return CoderResult.UNDERFLOW;
    }

    protected void implReplaceWith(byte[] replacement) {}

    final CoderResult loop(Buffer in, Buffer out) {
        return encodeLoop((CharBuffer) in, (ByteBuffer) out);
    }

    final CoderResult finish(Buffer out) {
        return implFlush((ByteBuffer) out);
    }

    final boolean putReplacement(Buffer out) {
        if (out.remaining() < replacement.length) return false;
        ((ByteBuffer) out).put(replacement);
        return true;
    }

    final Buffer output(int capacity, Buffer start) {
        ByteBuffer out = ByteBuffer.allocate(capacity);
        return start == null ? out : out.put((ByteBuffer) start);
    }

    public final float averageBytesPerChar() {
        return average;
    }

    public final float maxBytesPerChar() {
        return most;
    }

    public final CharsetEncoder onMalformedInput(CodingErrorAction action) {
        implOnMalformedInput(onMalformed = checked(action));
        return this;
    }

    public final CharsetEncoder onUnmappableCharacter(CodingErrorAction action) {
        implOnUnmappableCharacter(onUnmappable = checked(action));
        return this;
    }

    public final CharsetEncoder reset() {
        restart();
        return this;
    }

    public final CoderResult encode(CharBuffer in, ByteBuffer out, boolean endOfInput) {
        return code(in, out, endOfInput);
    }

    public final CoderResult flush(ByteBuffer out) {
        return end(out);
    }

    public final ByteBuffer encode(CharBuffer in) throws CharacterCodingException {
        return (ByteBuffer) codeAll(in);
    }

    public final byte[] replacement() {
        return replacement.clone();
    }

    public final CharsetEncoder replaceWith(byte[] bytes) {
        checkReplacement(bytes == null ? -1 : bytes.length);
        if (!isLegalReplacement(bytes)) throw new IllegalArgumentException("Illegal replacement");
        implReplaceWith(replacement = bytes.clone());
        return this;
    }

    public boolean isLegalReplacement(byte[] bytes) {
        CharsetDecoder decoder = charset().newDecoder();
        CharBuffer out = CharBuffer.allocate((int) (bytes.length * decoder.most));
        return !decoder.decode(ByteBuffer.wrap(bytes), out, true).isError();
    }

    public boolean canEncode(char c) {
        return canEncode(String.valueOf(c));
    }

    public boolean canEncode(CharSequence text) {
        checkIdle();
        CodingErrorAction malformed = onMalformed, unmappable = onUnmappable;
        try {
            onMalformedInput(CodingErrorAction.REPORT).onUnmappableCharacter(CodingErrorAction.REPORT);
            encode(CharBuffer.wrap(text));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        } finally {
            onMalformedInput(malformed).onUnmappableCharacter(unmappable).reset();
        }
    }
}
