package java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wkheap.Locales;

/** Tokens and lines. It reads a line at a time, so a prompt is answered as soon as its line is typed. */
public final class Scanner implements Iterator<String>, Closeable {
    private Reader in;
    private IOException failure;
    private boolean ended;

    /** Null for white space, which needs no pattern. */
    private Pattern delimiter;
    private Locale locale = Locales.forFormats;
    private String text = "";
    private int position;
    private int tokenEnd;

    private Scanner(Reader in) {
        this.in = in;
    }

    public Scanner(Readable source) {
        this((Reader) source);
    }

    public Scanner(String source) {
        this(new StringReader(source));
    }

    public Scanner(InputStream source) {
        this(new InputStreamReader(source));
    }

    public Scanner(InputStream source, String encoding) {
        this(source, Charset.forName(encoding));
    }

    public Scanner(InputStream source, Charset charset) {
        this(new InputStreamReader(source, charset));
    }

    public Scanner(File source) throws FileNotFoundException {
        this(new FileInputStream(source));
    }

    public Scanner useDelimiter(String regex) {
        return useDelimiter(Pattern.compile(regex));
    }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern;
        return this;
    }

    public Scanner useLocale(Locale locale) {
        this.locale = Objects.requireNonNull(locale);
        return this;
    }

    public IOException ioException() {
        return failure;
    }

    public void close() {
        try (Reader source = in) {
            in = null;
        } catch (IOException e) {
            failure = e;
        }
    }

    private void checkOpen() {
        if (in == null) throw new IllegalStateException("Scanner closed");
    }

    /** Adds a line to the text and drops what has been taken. Returns whether there was any. */
    private boolean readMore() {
        if (ended) return false;
        StringBuilder more = new StringBuilder().append(text, position, text.length());
        int kept = more.length();
        int c = 0;
        try {
            while (c != '\n' && (c = in.read()) >= 0) more.append((char) c);
        } catch (IOException e) {
            failure = e;
        }
        ended = c != '\n';
        if (more.length() == kept) return false;
        text = more.toString();
        position = 0;
        return true;
    }

    private int skip(int at, boolean space) {
        while (at < text.length() && Character.isWhitespace(text.charAt(at)) == space) at++;
        return at;
    }

    /** The next token, which is not taken, or null. */
    private String peek() {
        checkOpen();
        int start;
        boolean unsure = false;
        do {
            if (delimiter == null) {
                start = skip(position, true);
                tokenEnd = skip(start, false);
                continue;
            }
            Matcher m = delimiter.matcher(text).region(position, text.length());
            start = m.lookingAt() ? m.end() : position;
            boolean found = m.find(start) && (m.end() > start || m.find());
            tokenEnd = found ? m.start() : text.length();
            unsure = found && m.requireEnd();
        } while ((unsure || tokenEnd == text.length()) && readMore());
        return start == text.length() ? null : text.substring(start, tokenEnd);
    }

    public boolean hasNext() {
        return peek() != null;
    }

    public String next() {
        return take(token -> token);
    }

    private boolean has(Function<String, ?> parse) {
        String token = peek();
        try {
            return token != null && parse.apply(token) != null;
        } catch (NumberFormatException e) {
            return false;
        }
    }

    private <T> T take(Function<String, T> parse) {
        String token = peek();
        if (token == null) {
            position = text.length();
            throw new NoSuchElementException();
        }
        // Even a token that does not fit costs the delimiters before it.
        position = tokenEnd - token.length();
        try {
            T value = parse.apply(token);
            position = tokenEnd;
            return value;
        } catch (NumberFormatException e) {
            throw new InputMismatchException();
        }
    }

    /** A literal may have space around it and end in a letter that gives its type. A token may not. */
    private String decimal(String token) {
        String plain = plain(token);
        if (plain.isEmpty() || !plain.equals(plain.trim())
                || "dDfF".indexOf(plain.charAt(plain.length() - 1)) >= 0)
            throw new NumberFormatException();
        return plain;
    }

    /** A number as the locale writes it, rewritten as Java does. */
    private String plain(String token) {
        char grouping = Locales.symbol(locale, Locales.GROUPING);
        char point = Locales.symbol(locale, Locales.DECIMAL);
        char[] chars = null;
        boolean grouped = false;
        for (int i = 0; i < token.length(); i++) {
            char c = token.charAt(i);
            grouped |= c == grouping;
            int usual = c == grouping ? ',' : c == point ? '.' : c == ',' || c == '.' ? '?' : c;
            if (usual > 0x7F && Character.isDigit(c)) usual = '0' + Character.digit(c, 10);
            if (usual == c) continue;
            if (chars == null) chars = token.toCharArray();
            chars[i] = (char) usual;
        }
        if (chars != null) token = new String(chars);
        grouped = grouped && token.matches("[+-]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?([eE][+-]?\\d+)?");
        return grouped ? token.replace(",", "") : token;
    }

    private static Boolean truth(String token) {
        if (!token.equalsIgnoreCase("true") && !token.equalsIgnoreCase("false"))
            throw new NumberFormatException();
        return Boolean.valueOf(token);
    }

    public boolean hasNextInt() {
        return has(token -> Integer.valueOf(plain(token)));
    }

    public int nextInt() {
        return take(token -> Integer.valueOf(plain(token)));
    }

    public boolean hasNextLong() {
        return has(token -> Long.valueOf(plain(token)));
    }

    public long nextLong() {
        return take(token -> Long.valueOf(plain(token)));
    }

    public boolean hasNextShort() {
        return has(token -> Short.valueOf(plain(token)));
    }

    public short nextShort() {
        return take(token -> Short.valueOf(plain(token)));
    }

    public boolean hasNextByte() {
        return has(token -> Byte.valueOf(plain(token)));
    }

    public byte nextByte() {
        return take(token -> Byte.valueOf(plain(token)));
    }

    public boolean hasNextFloat() {
        return has(token -> Float.valueOf(decimal(token)));
    }

    public float nextFloat() {
        return take(token -> Float.valueOf(decimal(token)));
    }

    public boolean hasNextDouble() {
        return has(token -> Double.valueOf(decimal(token)));
    }

    public double nextDouble() {
        return take(token -> Double.valueOf(decimal(token)));
    }

    public boolean hasNextBoolean() {
        return has(Scanner::truth);
    }

    public boolean nextBoolean() {
        return take(Scanner::truth);
    }

    public boolean hasNextLine() {
        checkOpen();
        return position < text.length() || readMore();
    }

    public String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        int end = position;
        while (end < text.length() && "\n\r\u0085\u2028\u2029".indexOf(text.charAt(end)) < 0) end++;
        String line = text.substring(position, end);
        position = Math.min(end + (text.startsWith("\r\n", end) ? 2 : 1), text.length());
        return line;
    }
}
