package java.nio.charset;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;

public abstract class CharsetDecoder extends Coder {
    private String replacement = "\uFFFD";

    protected CharsetDecoder(Charset charset, float average, float most) {
        super(charset, average, most, "CharsPerByte");
    }

    protected abstract CoderResult decodeLoop(ByteBuffer in, CharBuffer out);

    protected CoderResult implFlush(CharBuffer out) {
        return CoderResult.UNDERFLOW;
    }

    protected void implReplaceWith(String replacement) {}

    final CoderResult loop(Buffer in, Buffer out) {
        return decodeLoop((ByteBuffer) in, (CharBuffer) out);
    }

    final CoderResult finish(Buffer out) {
        return implFlush((CharBuffer) out);
    }

    final boolean putReplacement(Buffer out) {
        if (out.remaining() < replacement.length()) return false;
        ((CharBuffer) out).put(replacement);
        return true;
    }

    final Buffer output(int capacity, Buffer start) {
        CharBuffer out = CharBuffer.allocate(capacity);
        return start == null ? out : out.put((CharBuffer) start);
    }

    public final float averageCharsPerByte() {
        return average;
    }

    public final float maxCharsPerByte() {
        return most;
    }

    public final CharsetDecoder onMalformedInput(CodingErrorAction action) {
        implOnMalformedInput(onMalformed = checked(action));
        return this;
    }

    public final CharsetDecoder onUnmappableCharacter(CodingErrorAction action) {
        implOnUnmappableCharacter(onUnmappable = checked(action));
        return this;
    }

    public final CharsetDecoder reset() {
        restart();
        return this;
    }

    public final CoderResult decode(ByteBuffer in, CharBuffer out, boolean endOfInput) {
        return code(in, out, endOfInput);
    }

    public final CoderResult flush(CharBuffer out) {
        return end(out);
    }

    public final CharBuffer decode(ByteBuffer in) throws CharacterCodingException {
        return (CharBuffer) codeAll(in);
    }

    public final String replacement() {
        return replacement;
    }

    public final CharsetDecoder replaceWith(String text) {
        checkReplacement(text == null ? -1 : text.length());
        implReplaceWith(replacement = text);
        return this;
    }

    public boolean isAutoDetecting() {
        return false;
    }

    public boolean isCharsetDetected() {
        throw new UnsupportedOperationException();
    }

    public Charset detectedCharset() {
        throw new UnsupportedOperationException();
    }
}
