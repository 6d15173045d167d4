package java.io;

import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import wkheap.Bounds;
import wkheap.CoderDecoder;
import wkheap.Decoder;
import wkheap.Encoding;

public class InputStreamReader extends Reader {
    private final InputStream in;
    private final int encoding;
    private Decoder decoder;

    public InputStreamReader(InputStream in) {
        this(in, Encoding.byDefault());
    }

    public InputStreamReader(InputStream in, String encoding) throws UnsupportedEncodingException {
        this(in, Encoding.named(encoding));
    }

    public InputStreamReader(InputStream in, Charset charset) {
        super(in);
        this.in = in;
        encoding = charset.encodingOrNone();
        decoder = encoding >= 0 ? new Decoder(in, encoding) : new CoderDecoder(in, charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE).onUnmappableCharacter(CodingErrorAction.REPLACE));
    }

    public InputStreamReader(InputStream in, CharsetDecoder coder) {
        super(in);
        this.in = in;
        encoding = coder.charset().encodingOrNone();
        decoder = new CoderDecoder(in, coder);
    }

    private InputStreamReader(InputStream in, int encoding) {
        super(in);
        this.in = in;
        this.encoding = encoding;
        decoder = new Decoder(in, encoding);
    }

    private Decoder open() throws IOException {
        if (decoder == null) throw new IOException("Stream closed");
        return decoder;
    }

    public String getEncoding() {
        if (decoder == null) return null;
        return encoding < 0 ? ((CoderDecoder) decoder).coder.charset().name() : Encoding.historicalName(encoding);
    }

    public synchronized int read() throws IOException {
        return open().read();
    }

    public synchronized int read(char[] chars, int off, int len) throws IOException {
        Decoder source = open();
        Bounds.slice(off, len, chars.length);
        int count = 0;
        while (count < len && (count == 0 || source.hasBuffered() || in.available() > 0)) {
            int c = source.read();
            if (c < 0) return count == 0 ? -1 : count;
            chars[off + count++] = (char) c;
        }
        return count;
    }

    public boolean ready() throws IOException {
        return open().hasBuffered() || in.available() > 0;
    }

    public void close() throws IOException {
        if (decoder == null) return;
        decoder = null;
        in.close();
    }
}
