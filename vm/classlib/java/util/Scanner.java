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
import java.math.BigInteger;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wkheap.Locales;

/** Tokens and lines. It reads a line at a time, so a prompt is answered as soon as its line is typed. */
public final class Scanner implements Iterator<String>, Closeable {
    private static final int LONG_TEXT_CHARS = 256;
    private static final String LINE_ENDS = "\n\r\u0085\u2028\u2029";

    Reader in;
    private IOException failure;
    private boolean ended;

    /** Null for white space, which needs no pattern. */
    private Pattern delimiter;
    Locale locale = Locales.forFormats;
    String text = "";
    private int position;
    private int tokenEnd;
    /** 0 stands for 10. */
    private int radix;
    /** What the last step took: a Matcher, or else the text of a token or a line. */
    private Object taken;

    private Scanner(Reader in) {
        this.in = in;
    }

    public Scanner(Readable source) {
        this(source instanceof Reader ? (Reader) source : asReader(Objects.requireNonNull(source, "source")));
    }

    private static Reader asReader(Readable source) {
        return new Reader() {
            public int read(char[] chars, int off, int len) throws IOException {
                return source.read(CharBuffer.wrap(chars, off, len));
            }

            public void close() throws IOException {
                if (source instanceof Closeable) ((Closeable) source).close();
            }
        };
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
        this(source, Charset.defaultCharset().newDecoder());
    }

    public Scanner(File source, String encoding) throws FileNotFoundException {
        this(source, Charset.forName(encoding).newDecoder());
    }

    public Scanner(File source, Charset charset) throws IOException {
        this(source, charset.newDecoder());
    }

    /** As in the JDK, a file ends where it is malformed, and ioException tells why. */
    private Scanner(File source, CharsetDecoder decoder) throws FileNotFoundException {
        this(new InputStreamReader(new FileInputStream(source), decoder));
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

    public Scanner useRadix(int radix) {
        this.radix = checked(radix);
        return this;
    }

    private static int checked(int radix) {
        if (radix < 2 || radix > 36) throw new IllegalArgumentException("radix:" + radix);
        return radix;
    }

    public Pattern delimiter() {
        return delimiter == null ? Pattern.compile("\\p{javaWhitespace}+") : delimiter;
    }

    public Locale locale() {
        return locale == null ? Locale.getDefault() : locale;
    }

    public int radix() {
        return radix == 0 ? 10 : radix;
    }

    public Scanner reset() {
        delimiter = null;
        locale = Locales.forFormats;
        radix = 0;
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

    /**
     * Adds a line to the text and drops what has been taken. Returns whether there was any. A long text is
     * doubled if that needs no waiting, or else reading a whole file as one token would take quadratic time.
     */
    private boolean readMore() {
        if (ended) return false;
        StringBuilder more = new StringBuilder().append(text, position, text.length());
        int kept = more.length();
        int c = 0;
        try {
            do {
                for (c = 0; c != '\n' && (c = in.read()) >= 0;) more.append((char) c);
            } while (kept > LONG_TEXT_CHARS && c == '\n' && more.length() < 2 * kept && in.ready());
        } catch (IOException e) {
            c = -1;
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

    boolean has(Function<String, ?> parse) {
        String token = peek();
        try {
            return token != null && parse.apply(token) != null;
        } catch (NumberFormatException e) {
            return false;
        }
    }

    <T> T take(Function<String, T> parse) {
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
            taken = token;
            return value;
        } catch (NumberFormatException e) {
            throw new InputMismatchException();
        }
    }

    /** A literal may have space around it and end in a letter that gives its type. A token may not. */
    String decimal(String token) {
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
        return hasNextInt(radix());
    }

    public boolean hasNextInt(int radix) {
        checked(radix);
        return has(token -> Integer.valueOf(plain(token), radix));
    }

    public int nextInt() {
        return nextInt(radix());
    }

    public int nextInt(int radix) {
        checked(radix);
        return take(token -> Integer.valueOf(plain(token), radix));
    }

    public boolean hasNextLong() {
        return hasNextLong(radix());
    }

    public boolean hasNextLong(int radix) {
        checked(radix);
        return has(token -> Long.valueOf(plain(token), radix));
    }

    public long nextLong() {
        return nextLong(radix());
    }

    public long nextLong(int radix) {
        checked(radix);
        return take(token -> Long.valueOf(plain(token), radix));
    }

    public boolean hasNextShort() {
        return hasNextShort(radix());
    }

    public boolean hasNextShort(int radix) {
        checked(radix);
        return has(token -> Short.valueOf(plain(token), radix));
    }

    public short nextShort() {
        return nextShort(radix());
    }

    public short nextShort(int radix) {
        checked(radix);
        return take(token -> Short.valueOf(plain(token), radix));
    }

    public boolean hasNextByte() {
        return hasNextByte(radix());
    }

    public boolean hasNextByte(int radix) {
        checked(radix);
        return has(token -> Byte.valueOf(plain(token), radix));
    }

    public byte nextByte() {
        return nextByte(radix());
    }

    public byte nextByte(int radix) {
        checked(radix);
        return take(token -> Byte.valueOf(plain(token), radix));
    }

    public boolean hasNextBigInteger() {
        return hasNextBigInteger(radix());
    }

    public boolean hasNextBigInteger(int radix) {
        checked(radix);
        return has(token -> new BigInteger(plain(token), radix));
    }

    public BigInteger nextBigInteger() {
        return nextBigInteger(radix());
    }

    public BigInteger nextBigInteger(int radix) {
        checked(radix);
        return take(token -> new BigInteger(plain(token), radix));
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
        while (end < text.length() && LINE_ENDS.indexOf(text.charAt(end)) < 0) end++;
        String line = text.substring(position, end);
        position = Math.min(end + (text.startsWith("\r\n", end) ? 2 : 1), text.length());
        taken = line;
        return line;
    }

    public boolean hasNext(String regex) {
        return hasNext(Pattern.compile(regex));
    }

    public boolean hasNext(Pattern pattern) {
        Objects.requireNonNull(pattern);
        String token = peek();
        if (token == null) return false;
        Matcher m = pattern.matcher(token);
        taken = m;
        return m.matches();
    }

    public String next(String regex) {
        return next(Pattern.compile(regex));
    }

    public String next(Pattern pattern) {
        Matcher m = pattern.matcher("");
        String found = take(token -> {
            if (!m.reset(token).matches()) throw new NumberFormatException();
            return token;
        });
        taken = m;
        return found;
    }

    public String findInLine(String regex) {
        return findInLine(Pattern.compile(regex));
    }

    public String findInLine(Pattern pattern) {
        Objects.requireNonNull(pattern);
        taken = null;
        int length = 0;
        if (!hasNextLine()) return null;
        while (position + length < text.length() && LINE_ENDS.indexOf(text.charAt(position + length)) < 0) length++;
        return length == 0 ? null : findWithinHorizon(pattern, length);
    }

    public String findWithinHorizon(String regex, int horizon) {
        return findWithinHorizon(Pattern.compile(regex), horizon);
    }

    public String findWithinHorizon(Pattern pattern, int horizon) {
        if (horizon < 0) throw new IllegalArgumentException("horizon < 0");
        return search(pattern, horizon, false);
    }

    public Scanner skip(String regex) {
        return skip(Pattern.compile(regex));
    }

    public Scanner skip(Pattern pattern) {
        if (search(pattern, 0, true) == null) throw new NoSuchElementException();
        return this;
    }

    /** Reads on for as long as more text could change the answer. */
    private String search(Pattern pattern, int horizon, boolean isAnchored) {
        checkOpen();
        taken = null;
        while (true) {
            boolean isBounded = horizon > 0 && horizon < text.length() - position;
            Matcher m = pattern.matcher(text).region(position, isBounded ? position + horizon : text.length());
            m.useTransparentBounds(true).useAnchoringBounds(false);
            boolean found = isAnchored ? m.lookingAt() : m.find();
            if (!isBounded && (m.hitEnd() || !found && !isAnchored) && readMore()) continue;
            if (!found) return null;
            taken = m;
            position = m.end();
            return m.group();
        }
    }

    public MatchResult match() {
        if (taken == null) throw new IllegalStateException("No match result available");
        if (taken instanceof Matcher) return ((Matcher) taken).toMatchResult();
        Matcher whole = Pattern.compile("(?s).*").matcher((String) taken);
        whole.matches();
        return whole;
    }
}
