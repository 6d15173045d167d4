package java.nio.charset;

import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;

/** There is one for each kind and length, so that == compares them. */
public class CoderResult {
    private static CoderResult newest;
    public static final CoderResult UNDERFLOW = new CoderResult(0), OVERFLOW = new CoderResult(0);

    /** The length if the input is malformed, and its negative if it is unmappable. */
    private final int fault;
    private final CoderResult older = newest;

    private CoderResult(int fault) {
        this.fault = fault;
    }

    private static synchronized CoderResult of(int length, int sign) {
        if (length <= 0) throw new IllegalArgumentException("Non-positive length");
        for (CoderResult made = newest; made != null; made = made.older) {
            if (made.fault == sign * length) return made;
        }
        return newest = new CoderResult(sign * length);
    }

    public static CoderResult malformedForLength(int length) {
        return of(length, 1);
    }

    public static CoderResult unmappableForLength(int length) {
        return of(length, -1);
    }

    public boolean isUnderflow() {
        return this == UNDERFLOW;
    }

    public boolean isOverflow() {
        return this == OVERFLOW;
    }

    public boolean isError() {
        return fault != 0;
    }

    public boolean isMalformed() {
        return fault > 0;
    }

    public boolean isUnmappable() {
        return fault < 0;
    }

    public int length() {
        if (fault == 0) throw new UnsupportedOperationException();
        return Math.abs(fault);
    }

    public void throwException() throws CharacterCodingException {
        if (fault > 0) throw new MalformedInputException(fault);
        if (fault < 0) throw new UnmappableCharacterException(-fault);
        throw isUnderflow() ? new BufferUnderflowException() : new BufferOverflowException();
    }

    public String toString() {
        if (fault == 0) return isUnderflow() ? "UNDERFLOW" : "OVERFLOW";
        return (fault > 0 ? "MALFORMED[" : "UNMAPPABLE[") + length() + ']';
    }
}
