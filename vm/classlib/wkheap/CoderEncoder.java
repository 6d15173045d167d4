package wkheap;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;

/** Encodes with a CharsetEncoder, which may report what it cannot encode. */
public final class CoderEncoder extends Encoder {
    public final CharsetEncoder coder;
    private final boolean isPlain;
    private final CharBuffer waiting = CharBuffer.allocate(8);
    private final ByteBuffer bytes = ByteBuffer.allocate(32);

    public CoderEncoder(CharsetEncoder coder) {
        super(coder.charset().encodingOrNone());
        this.coder = coder;
        isPlain = isPlain(coder, coder.charset());
    }

    /** Whether it is the library's coder for an encoding in which ASCII stands for itself. */
    static boolean isPlain(Object coder, Charset charset) {
        int encoding = charset.encodingOrNone();
        return encoding >= 0 && encoding <= Encoding.US_ASCII && coder.getClass().getName().startsWith("java.nio.");
    }

    public boolean isWaiting() {
        return waiting.position() > 0;
    }

    public void write(OutputStream out, char c) throws IOException {
        if (c < 0x80 && isPlain && waiting.position() == 0) {
            out.write(c);
        } else if (isPlain && encoding() == Encoding.UTF_8 && c >> 11 != 0xD800 >> 11 && waiting.position() == 0) {
            super.write(out, c);
        } else {
            waiting.put(c);
            encode(out, false);
        }
    }

    public void finish(OutputStream out) throws IOException {
        encode(out, true);
        while (drain(out, coder.flush(bytes))) continue;
        coder.reset();
    }

    private void encode(OutputStream out, boolean isLast) throws IOException {
        waiting.flip();
        while (drain(out, coder.encode(waiting, bytes, isLast))) continue;
        waiting.compact();
    }

    /** Returns whether more is to come. */
    private boolean drain(OutputStream out, CoderResult result) throws IOException {
        int count = bytes.position();
        bytes.clear();
        if (count > 0) out.write(bytes.array(), 0, count);
        if (result.isError()) {
            waiting.clear();
            result.throwException();
        }
        return result.isOverflow();
    }
}
