package wkheap;

import java.io.IOException;
import java.io.OutputStream;

/** Turns chars into bytes one at a time. What cannot be encoded becomes '?', or U+FFFD in UTF-16. */
public class Encoder {
    private int encoding;
    private char high;

    public Encoder(int encoding) {
        this.encoding = encoding;
    }

    /** Whether half of a surrogate pair is waiting for the other. */
    public boolean isWaiting() {
        return high != 0;
    }

    public void write(OutputStream out, char c) throws IOException {
        boolean low = c >= 0xDC00 && c <= 0xDFFF;
        if (high != 0) {
            if (low) {
                int codePoint = 0x10000 + ((high & 0x3FF) << 10 | c & 0x3FF);
                high = 0;
                emit(out, codePoint);
                return;
            }
            finish(out);
        }
        if (low) {
            replace(out);
        } else if (c >= 0xD800 && c < 0xDC00) {
            high = c;
        } else {
            emit(out, c);
        }
    }

    public void finish(OutputStream out) throws IOException {
        if (high == 0) return;
        high = 0;
        replace(out);
    }

    private void replace(OutputStream out) throws IOException {
        emit(out, Encoding.isUtf16(encoding) ? 0xFFFD : '?');
    }

    private void emit(OutputStream out, int c) throws IOException {
        if (encoding >= Encoding.UTF_16BE && encoding < Encoding.FIRST_LEGACY) {
            if (encoding == Encoding.UTF_16) {
                encoding = Encoding.UTF_16BE;
                emit(out, 0xFEFF);
            }
            if (c > 0xFFFF) {
                emit(out, 0xD7C0 + (c >> 10));
                c = 0xDC00 | c & 0x3FF;
            }
            boolean big = encoding == Encoding.UTF_16BE;
            out.write(big ? c >> 8 : c & 0xFF);
            out.write(big ? c & 0xFF : c >> 8);
        } else if (c < 0x80) {
            out.write(c);
        } else if (encoding == Encoding.UTF_8) {
            int more = c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
            out.write(0xFF80 >> more & 0xFF | c >> 6 * more);
            while (more-- > 0) out.write(0x80 | c >> 6 * more & 0x3F);
        } else if (encoding >= Encoding.FIRST_LEGACY) {
            for (long code = Encoding.encodeLegacy(encoding, c); code != 0; code >>= 8) out.write((int) code & 0xFF);
        } else {
            out.write(encoding == Encoding.ISO_8859_1 && c < 0x100 ? c : '?');
        }
    }

    /** UTF-16 counts as big-endian once its byte order mark is out. */
    public int encoding() {
        return encoding;
    }
}
