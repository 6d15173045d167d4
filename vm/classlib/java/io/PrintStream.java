package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import wkheap.ConsoleOutput;
import wkheap.Encoder;
import wkheap.Encoding;
import wkheap.Locales;
import wkheap.Native;

/** Prints strings, chars and integers without allocating, so that OutOfMemoryError handlers can report. */
public class PrintStream extends FilterOutputStream implements Appendable {
    private final Encoder encoder;
    private final boolean autoFlush;
    /** The host stream that text may go to directly, or 0. */
    private int console;
    private boolean failed;

    public PrintStream(OutputStream out) {
        this(out, false, defaultFor(out));
    }

    public PrintStream(OutputStream out, boolean autoFlush) {
        this(out, autoFlush, defaultFor(out));
    }

    public PrintStream(OutputStream out, boolean autoFlush, String encoding)
            throws UnsupportedEncodingException {
        this(out, autoFlush, Encoding.named(encoding));
    }

    public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
        this(out, autoFlush, charset.encoding());
    }

    public PrintStream(String name) throws FileNotFoundException {
        this(new FileOutputStream(name));
    }

    public PrintStream(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public PrintStream(String name, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(Encoding.named(encoding), new File(name));
    }

    public PrintStream(File file, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(Encoding.named(encoding), file);
    }

    public PrintStream(String name, Charset charset) throws IOException {
        this(charset.encoding(), new File(name));
    }

    public PrintStream(File file, Charset charset) throws IOException {
        this(charset.encoding(), file);
    }

    /** The encoding comes first, so that a bad one leaves the file alone. */
    private PrintStream(int encoding, File file) throws FileNotFoundException {
        this(new FileOutputStream(file), false, encoding);
    }

    private PrintStream(OutputStream out, boolean autoFlush, int encoding) {
        super(out);
        if (out == null) throw new NullPointerException("Null output stream");
        this.autoFlush = autoFlush;
        encoder = new Encoder(encoding);
        if (out instanceof ConsoleOutput && encoding == Encoding.UTF_8)
            console = ((ConsoleOutput) out).stream;
    }

    /** The host's terminal reads UTF-8, whatever the program's default is. */
    private static int defaultFor(OutputStream out) {
        return out instanceof ConsoleOutput ? Encoding.UTF_8 : Encoding.byDefault();
    }

    private OutputStream open() throws IOException {
        if (out == null) throw new IOException("Stream closed");
        return out;
    }

    public synchronized void write(int b) {
        try {
            open().write(b);
            if (autoFlush && b == '\n') out.flush();
        } catch (IOException e) {
            failed = true;
        }
    }

    public synchronized void write(byte[] b, int off, int len) {
        try {
            open().write(b, off, len);
            if (autoFlush) out.flush();
        } catch (IOException e) {
            failed = true;
        }
    }

    public void writeBytes(byte[] b) {
        write(b, 0, b.length);
    }

    public synchronized void flush() {
        try {
            open().flush();
        } catch (IOException e) {
            failed = true;
        }
    }

    public synchronized void close() {
        if (out == null) return;
        try {
            encoder.finish(out);
            super.close();
        } catch (IOException e) {
            failed = true;
        }
        out = null;
        console = 0;
    }

    public boolean checkError() {
        if (out != null) flush();
        return failed || out instanceof PrintStream && ((PrintStream) out).checkError();
    }

    protected void setError() {
        failed = true;
    }

    protected void clearError() {
        failed = false;
    }

    private synchronized void put(char c) {
        try {
            encoder.write(open(), c);
            if (autoFlush && c == '\n') out.flush();
        } catch (IOException e) {
            failed = true;
        }
    }

    private synchronized void put(String s) {
        int length = s.length();
        // A surrogate pair may straddle two calls, and only the encoder remembers its first half.
        if (console != 0 && length > 0 && s.charAt(length - 1) < 0xD800 && !encoder.isWaiting()) {
            Native.writeString(console, s);
        } else {
            for (int i = 0; i < length; i++) put(s.charAt(i));
        }
    }

    private synchronized void putDecimal(long value) {
        if (value < 0) {
            put('-');
        } else {
            value = -value;
        }
        long unit = 1;
        while (value / unit <= -10) unit *= 10;
        for (; unit > 0; unit /= 10) put((char) ('0' - value / unit % 10));
    }

    public void print(String s) {
        put(s == null ? "null" : s);
    }

    public void print(Object object) {
        String s = String.valueOf(object);
        put(s == null ? "null" : s);
    }

    public void print(boolean value) {
        put(value ? "true" : "false");
    }

    public void print(char c) {
        put(c);
    }

    public void print(int value) {
        putDecimal(value);
    }

    public void print(long value) {
        putDecimal(value);
    }

    public void print(float value) {
        put(Float.toString(value));
    }

    public void print(double value) {
        put(Double.toString(value));
    }

    public synchronized void print(char[] chars) {
        int length = chars.length;
        if (console != 0 && length > 0 && chars[length - 1] < 0xD800 && !encoder.isWaiting()) {
            Native.writeChars(console, chars, 0, length);
        } else {
            for (char c : chars) put(c);
        }
    }

    public void println() {
        put('\n');
    }

    public synchronized void println(String s) {
        print(s);
        put('\n');
    }

    public void println(Object object) {
        String s = String.valueOf(object);
        synchronized (this) {
            print(s);
            put('\n');
        }
    }

    public synchronized void println(boolean value) {
        print(value);
        put('\n');
    }

    public synchronized void println(char c) {
        print(c);
        put('\n');
    }

    public synchronized void println(int value) {
        print(value);
        put('\n');
    }

    public synchronized void println(long value) {
        print(value);
        put('\n');
    }

    public synchronized void println(float value) {
        print(value);
        put('\n');
    }

    public synchronized void println(double value) {
        print(value);
        put('\n');
    }

    public synchronized void println(char[] chars) {
        print(chars);
        put('\n');
    }

    public PrintStream format(String format, Object... args) {
        return format(Locales.forFormats, format, args);
    }

    public synchronized PrintStream format(Locale locale, String format, Object... args) {
        new Formatter((Appendable) this).format(locale, format, args);
        return this;
    }

    public PrintStream printf(String format, Object... args) {
        return format(format, args);
    }

    public PrintStream printf(Locale locale, String format, Object... args) {
        return format(locale, format, args);
    }

    public PrintStream append(char c) {
        print(c);
        return this;
    }

    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    public PrintStream append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    public Charset charset() {
        return Charset.forName(Encoding.name(encoder.encoding()));
    }
}
