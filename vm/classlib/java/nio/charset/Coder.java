package java.nio.charset;

import java.nio.Buffer;

/** The protocol that encoders and decoders share: the order of calls, and what is done about faulty input. */
abstract class Coder {
    private static final int RESET = 0, CODING = 1, ENDED = 2, FLUSHED = 3;

    private final Charset charset;
    /** Of the output for a unit of input. */
    final float average, most;
    CodingErrorAction onMalformed = CodingErrorAction.REPORT, onUnmappable = CodingErrorAction.REPORT;
    private int state;

    Coder(Charset charset, float average, float most, String ratio) {
        if (!(average > 0)) throw new IllegalArgumentException("Non-positive average" + ratio);
        if (!(most > 0)) throw new IllegalArgumentException("Non-positive max" + ratio);
        if (average > most) throw new IllegalArgumentException("average" + ratio + " exceeds max" + ratio);
        this.charset = charset;
        this.average = average;
        this.most = most;
    }

    abstract CoderResult loop(Buffer in, Buffer out);

    abstract CoderResult finish(Buffer out);

    /** Returns false if there is no room. */
    abstract boolean putReplacement(Buffer out);

    /** A new buffer that has been given the contents of `start`, unless that is null. */
    abstract Buffer output(int capacity, Buffer start);

    protected void implReset() {}

    protected void implOnMalformedInput(CodingErrorAction action) {}

    protected void implOnUnmappableCharacter(CodingErrorAction action) {}

    public final Charset charset() {
        return charset;
    }

    public CodingErrorAction malformedInputAction() {
        return onMalformed;
    }

    public CodingErrorAction unmappableCharacterAction() {
        return onUnmappable;
    }

    static CodingErrorAction checked(CodingErrorAction action) {
        if (action == null) throw new IllegalArgumentException("Null action");
        return action;
    }

    final void checkReplacement(int length) {
        if (length < 0) throw new IllegalArgumentException("Null replacement");
        if (length == 0) throw new IllegalArgumentException("Empty replacement");
        if (length > most) throw new IllegalArgumentException("Replacement too long");
    }

    private IllegalStateException cannotBecome(int next) {
        String[] names = {"RESET", "CODING", "CODING_END", "FLUSHED"};
        return new IllegalStateException("Current state = " + names[state] + ", new state = " + names[next]);
    }

    final void checkIdle() {
        if (state == CODING || state == ENDED) throw cannotBecome(CODING);
    }

    final void restart() {
        implReset();
        state = RESET;
    }

    final CoderResult code(Buffer in, Buffer out, boolean isLast) {
        int next = isLast ? ENDED : CODING;
        if (state > next) throw cannotBecome(next);
        state = next;
        while (true) {
            CoderResult result;
            try {
                result = loop(in, out);
            } catch (RuntimeException e) {
                throw new CoderMalfunctionError(e);
            }
            if (result.isUnderflow() && isLast && in.hasRemaining())
                result = CoderResult.malformedForLength(in.remaining());
            if (!result.isError()) return result;
            CodingErrorAction action = result.isMalformed() ? onMalformed : onUnmappable;
            if (action == CodingErrorAction.REPORT) return result;
            if (action == CodingErrorAction.REPLACE && !putReplacement(out)) return CoderResult.OVERFLOW;
            in.position(in.position() + result.length());
        }
    }

    final CoderResult end(Buffer out) {
        if (state < ENDED) throw cannotBecome(FLUSHED);
        CoderResult result = state == ENDED ? finish(out) : CoderResult.UNDERFLOW;
        if (result.isUnderflow()) state = FLUSHED;
        return result;
    }

    final Buffer codeAll(Buffer in) throws CharacterCodingException {
        Buffer out = output((int) (in.remaining() * average), null);
        if (!in.hasRemaining()) return out;
        restart();
        while (true) {
            CoderResult result = code(in, out, true);
            if (result.isUnderflow()) result = end(out);
            if (result.isUnderflow()) return out.flip();
            if (result.isError()) result.throwException();
            out = output(2 * out.capacity() + 1, out.flip());
        }
    }
}
