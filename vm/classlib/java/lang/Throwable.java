package java.lang;

import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.util.Objects;
import wkheap.Native;

/** The VM's preallocated OutOfMemoryError runs no constructor, so zero in every field is a valid state. */
public class Throwable implements Serializable {
    private static final int CAUSE_OPEN = 1;
    private static final int SUPPRESSES = 2;
    private static final int TRACE_WRITABLE = 4;

    String detailMessage;
    int[] backtrace;
    private StackTraceElement[] givenTrace;
    private Throwable cause;
    private Throwable[] suppressed;
    private int flags;

    public Throwable() {
        this((String) null);
    }

    public Throwable(String message) {
        detailMessage = message;
        flags = CAUSE_OPEN | SUPPRESSES | TRACE_WRITABLE;
        fillInStackTrace();
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause, true, true);
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    protected Throwable(String message, Throwable cause, boolean suppression, boolean writableTrace) {
        detailMessage = message;
        this.cause = cause;
        flags = (suppression ? SUPPRESSES : 0) | (writableTrace ? TRACE_WRITABLE : 0);
        if (writableTrace) fillInStackTrace();
    }

    public String getMessage() {
        return detailMessage;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause;
    }

    public synchronized Throwable initCause(Throwable cause) {
        if ((flags & CAUSE_OPEN) == 0) {
            throw new IllegalStateException(
                    "Can't overwrite cause with " + (cause == null ? "a null" : cause), this);
        }
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        flags &= ~CAUSE_OPEN;
        return this;
    }

    public Throwable fillInStackTrace() {
        if ((flags & TRACE_WRITABLE) != 0) {
            backtrace = Native.backtrace(this);
            givenTrace = null;
        }
        return this;
    }

    public StackTraceElement[] getStackTrace() {
        if (givenTrace != null) return givenTrace.clone();
        StackTraceElement[] trace = new StackTraceElement[depth()];
        for (int i = 0; i < trace.length; i++) trace[i] = frame(i);
        return trace;
    }

    public void setStackTrace(StackTraceElement[] trace) {
        StackTraceElement[] copy = trace.clone();
        for (StackTraceElement frame : copy) Objects.requireNonNull(frame);
        if ((flags & TRACE_WRITABLE) != 0) givenTrace = copy;
    }

    private int depth() {
        return givenTrace != null ? givenTrace.length : backtrace == null ? 0 : backtrace.length;
    }

    private StackTraceElement frame(int index) {
        if (givenTrace != null) return givenTrace[index];
        int site = backtrace[index];
        return new StackTraceElement(Native.siteClass(site), Native.siteMethod(site), Native.siteFile(site),
                Native.siteLine(site));
    }

    public final synchronized void addSuppressed(Throwable other) {
        // Tested first: a body and its close() may both throw the one preallocated OutOfMemoryError.
        if ((flags & SUPPRESSES) == 0) return;
        if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
        if (other == null) throw new NullPointerException("Cannot suppress a null exception.");
        int count = suppressed == null ? 0 : suppressed.length;
        Throwable[] longer = new Throwable[count + 1];
        if (count > 0) System.arraycopy(suppressed, 0, longer, 0, count);
        longer[count] = other;
        suppressed = longer;
    }

    public final Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    public String toString() {
        String message = getLocalizedMessage();
        String name = getClass().getName();
        return message == null ? name : name.concat(": ").concat(message);
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream out) {
        printLocked(out);
    }

    public void printStackTrace(PrintWriter out) {
        printLocked(out);
    }

    private void printLocked(Appendable out) {
        synchronized (out) {
            try {
                print(out, 0, null);
            } catch (IOException e) {
                throw new InternalError(e);
            }
        }
    }

    /** Makes one frame's text at a time: a whole deep trace would not fit in a small heap. */
    private void print(Appendable out, int indent, Enclosing outer) throws IOException {
        for (Enclosing link = outer; link != null; link = link.outer) {
            if (link.thrown == this) {
                out.append("[CIRCULAR REFERENCE: ").append(toString()).append("]\n");
                return;
            }
        }
        out.append(toString()).append('\n');
        int shared = outer == null ? 0 : framesSharedWith(outer.thrown);
        for (int i = 0; i < depth() - shared; i++) {
            tabs(out, indent + 1).append("at ").append(frame(i).toString()).append('\n');
        }
        if (shared > 0) tabs(out, indent + 1).append("... " + shared + " more\n");
        Throwable reason = getCause();
        if (suppressed == null && reason == null) return;
        Enclosing self = new Enclosing(this, outer);
        for (Throwable other : getSuppressed()) {
            other.print(tabs(out, indent + 1).append("Suppressed: "), indent + 1, self);
        }
        if (reason != null) reason.print(tabs(out, indent).append("Caused by: "), indent, self);
    }

    private int framesSharedWith(Throwable other) {
        int mine = depth();
        int theirs = other.depth();
        while (mine > 0 && theirs > 0 && frame(mine - 1).equals(other.frame(theirs - 1))) {
            mine--;
            theirs--;
        }
        return depth() - mine;
    }

    private static Appendable tabs(Appendable out, int count) throws IOException {
        while (count-- > 0) out.append('\t');
        return out;
    }

    private static final class Enclosing {
        final Throwable thrown;
        final Enclosing outer;

        Enclosing(Throwable thrown, Enclosing outer) {
            this.thrown = thrown;
            this.outer = outer;
        }
    }
}
