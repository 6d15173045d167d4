package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import wkheap.Encoding;
import wkheap.Locales;

public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean autoFlush;
    private boolean failed;

    public PrintWriter(Writer out) {
        this(out, false);
    }

    public PrintWriter(Writer out, boolean autoFlush) {
        super(out);
        this.out = out;
        this.autoFlush = autoFlush;
    }

    public PrintWriter(OutputStream out) {
        this(out, false);
    }

    public PrintWriter(OutputStream out, boolean autoFlush) {
        this(new OutputStreamWriter(out), autoFlush);
    }

    public PrintWriter(OutputStream out, boolean autoFlush, Charset charset) {
        this(new OutputStreamWriter(out, charset), autoFlush);
    }

    public PrintWriter(String name) throws FileNotFoundException {
        this(new FileOutputStream(name));
    }

    public PrintWriter(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public PrintWriter(String name, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(Encoding.named(encoding), new File(name));
    }

    public PrintWriter(File file, String encoding) throws FileNotFoundException, UnsupportedEncodingException {
        this(Encoding.named(encoding), file);
    }

    public PrintWriter(String name, Charset charset) throws IOException {
        this(charset.encoding(), new File(name));
    }

    public PrintWriter(File file, Charset charset) throws IOException {
        this(charset.encoding(), file);
    }

    /** The encoding comes first, so that a bad one leaves the file alone. */
    private PrintWriter(int encoding, File file) throws FileNotFoundException {
        this(new OutputStreamWriter(new FileOutputStream(file), encoding));
    }

    private Writer open() throws IOException {
        if (out == null) throw new IOException("Stream closed");
        return out;
    }

    public void write(int c) {
        try {
            open().write(c);
        } catch (IOException e) {
            failed = true;
        }
    }

    public void write(char[] chars, int off, int len) {
        try {
            open().write(chars, off, len);
        } catch (IOException e) {
            failed = true;
        }
    }

    public void write(String s, int off, int len) {
        try {
            open().write(s, off, len);
        } catch (IOException e) {
            failed = true;
        }
    }

    public void flush() {
        try {
            open().flush();
        } catch (IOException e) {
            failed = true;
        }
    }

    public void write(char[] chars) {
        write(chars, 0, chars.length);
    }

    public void write(String s) {
        write(s, 0, s.length());
    }

    public void close() {
        try (Writer target = out) {
            out = null;
        } catch (IOException e) {
            failed = true;
        }
    }

    public boolean checkError() {
        if (out != null) flush();
        return failed || out instanceof PrintWriter && ((PrintWriter) out).checkError();
    }

    protected void setError() {
        failed = true;
    }

    protected void clearError() {
        failed = false;
    }

    public void println() {
        write('\n');
        if (autoFlush) flush();
    }

    public void print(boolean item) {
        write(String.valueOf(item));
    }

    public void println(boolean item) {
        synchronized (lock) {
            print(item);
            println();
        }
    }

    public void print(char item) {
        write(item);
    }

    public void println(char item) {
        synchronized (lock) {
            print(item);
            println();
        }
    }

    public void print(int item) {
        write(String.valueOf(item));
    }

    public void println(int item) {
        synchronized (lock) {
            print(item);
            println();
        }
    }

    public void print(long item) {
        write(String.valueOf(item));
    }

    public void println(long item) {
        synchronized (lock) {
            print(item);
            println();
        }
    }

    public void print(float item) {
        write(String.valueOf(item));
    }

    public void println(float item) {
        synchronized (lock) {
            print(item);
            println();
        }
    }

    public void print(double item) {
        write(String.valueOf(item));
    }

    public void println(double item) {
        synchronized (lock) {
            print(item);
            println();
        }
    }

    public void print(char[] item) {
        write(item);
    }

    public void println(char[] item) {
        synchronized (lock) {
            print(item);
            println();
        }
    }

    public void print(String item) {
        write(String.valueOf(item));
    }

    public void println(String item) {
        synchronized (lock) {
            print(item);
            println();
        }
    }

    public void print(Object item) {
        write(String.valueOf(item));
    }

    public void println(Object item) {
        synchronized (lock) {
            print(item);
            println();
        }
    }

    public PrintWriter format(String format, Object... args) {
        return format(Locales.forFormats, format, args);
    }

    public PrintWriter format(Locale locale, String format, Object... args) {
        synchronized (lock) {
            new Formatter(this).format(locale, format, args);
            if (autoFlush) flush();
        }
        return this;
    }

    public PrintWriter printf(String format, Object... args) {
        return format(format, args);
    }

    public PrintWriter printf(Locale locale, String format, Object... args) {
        return format(locale, format, args);
    }

    public PrintWriter append(char c) {
        write(c);
        return this;
    }

    public PrintWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    public PrintWriter append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }
}
