package java.io;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import wkheap.Bounds;
import wkheap.CoderEncoder;
import wkheap.Encoder;
import wkheap.Encoding;

/** Keeps no buffer: bytes reach the stream as they are encoded. */
public class OutputStreamWriter extends Writer {
    private final Encoder encoder;
    private final int encoding;
    private OutputStream out;

    public OutputStreamWriter(OutputStream out) {
        this(out, Encoding.byDefault());
    }

    public OutputStreamWriter(OutputStream out, String encoding) throws UnsupportedEncodingException {
        this(out, Encoding.named(encoding));
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        super(out);
        this.out = out;
        encoding = charset.encodingOrNone();
        encoder = encoding >= 0 ? new Encoder(encoding) : new CoderEncoder(charset.newEncoder()
                .onMalformedInput(CodingErrorAction.REPLACE).onUnmappableCharacter(CodingErrorAction.REPLACE));
    }

    public OutputStreamWriter(OutputStream out, CharsetEncoder coder) {
        super(out);
        this.out = out;
        encoding = coder.charset().encodingOrNone();
        encoder = new CoderEncoder(coder);
    }

    OutputStreamWriter(OutputStream out, int encoding) {
        super(out);
        this.out = out;
        this.encoding = encoding;
        encoder = new Encoder(encoding);
    }

    private OutputStream open() throws IOException {
        if (out == null) throw new IOException("Stream closed");
        return out;
    }

    public String getEncoding() {
        if (out == null) return null;
        return encoding < 0 ? ((CoderEncoder) encoder).coder.charset().name() : Encoding.historicalName(encoding);
    }

    public synchronized void write(int c) throws IOException {
        encoder.write(open(), (char) c);
    }

    public synchronized void write(char[] chars, int off, int len) throws IOException {
        OutputStream target = open();
        Bounds.slice(off, len, chars.length);
        for (int i = 0; i < len; i++) encoder.write(target, chars[off + i]);
    }

    public synchronized void write(String s, int off, int len) throws IOException {
        Bounds.slice(off, len, s.length());
        OutputStream target = open();
        for (int i = 0; i < len; i++) encoder.write(target, s.charAt(off + i));
    }

    public void flush() throws IOException {
        open().flush();
    }

    public synchronized void close() throws IOException {
        if (out == null) return;
        try (OutputStream target = out) {
            out = null;
            encoder.finish(target);
            target.flush();
        }
    }
}
