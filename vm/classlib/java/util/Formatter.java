package java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;
import java.math.BigInteger;
import java.nio.charset.Charset;
import wkheap.Encoding;
import wkheap.Locales;
import wkheap.Regions;

/** The conversion a, and the JDK's own types of argument, are left to the bridge. */
public final class Formatter implements Closeable, Flushable {
    private static final String FLAGS = "-#+ 0,(<";

    /** Null once closed. */
    private Appendable out;
    private final Locale ownLocale;
    private IOException failure;
    // The call and the specifier being worked on.
    Locale locale;
    private String format;
    private int specifier;
    private int at;
    private int position;
    private int flags;
    int width;
    int precision;

    public Formatter() {
        this((Appendable) null, Locales.forFormats);
    }

    public Formatter(Locale locale) {
        this((Appendable) null, locale);
    }

    public Formatter(Appendable out) {
        this(out, Locales.forFormats);
    }

    public Formatter(Appendable out, Locale locale) {
        this.out = out == null ? new StringBuilder() : out;
        ownLocale = locale;
    }

    public Formatter(String name) throws FileNotFoundException {
        this(new FileOutputStream(name));
    }

    public Formatter(String name, String encoding)
            throws FileNotFoundException, UnsupportedEncodingException {
        this(name, encoding, Locales.forFormats);
    }

    public Formatter(String name, String encoding, Locale locale)
            throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(name), encoding, locale);
    }

    public Formatter(String name, Charset charset, Locale locale) throws IOException {
        this(new File(name), charset, locale);
    }

    public Formatter(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public Formatter(File file, String encoding)
            throws FileNotFoundException, UnsupportedEncodingException {
        this(file, encoding, Locales.forFormats);
    }

    public Formatter(File file, String encoding, Locale locale)
            throws FileNotFoundException, UnsupportedEncodingException {
        this(Charset.forName(Encoding.name(Encoding.named(encoding))), file, locale);
    }

    public Formatter(File file, Charset charset, Locale locale) throws IOException {
        this(Objects.requireNonNull(charset), file, locale);
    }

    /** The charset comes first, so that a bad one leaves the file alone. */
    private Formatter(Charset charset, File file, Locale locale) throws FileNotFoundException {
        this(new FileOutputStream(file), charset, locale);
    }

    public Formatter(PrintStream out) {
        this(Objects.requireNonNull(out), Locales.forFormats);
    }

    public Formatter(OutputStream out) {
        this(new OutputStreamWriter(out), Locales.forFormats);
    }

    public Formatter(OutputStream out, String encoding) throws UnsupportedEncodingException {
        this(out, encoding, Locales.forFormats);
    }

    public Formatter(OutputStream out, String encoding, Locale locale) throws UnsupportedEncodingException {
        this(new OutputStreamWriter(out, encoding), locale);
    }

    public Formatter(OutputStream out, Charset charset, Locale locale) {
        this(new OutputStreamWriter(out, charset), locale);
    }

    public Locale locale() {
        out();
        return ownLocale == null ? Locale.US : ownLocale;
    }

    public Appendable out() {
        if (out == null) throw new FormatterClosedException();
        return out;
    }

    public String toString() {
        return out().toString();
    }

    public IOException ioException() {
        return failure;
    }

    public void flush() {
        try {
            if (out() instanceof Flushable) ((Flushable) out).flush();
        } catch (IOException e) {
            failure = e;
        }
    }

    public void close() {
        try {
            if (out instanceof Closeable) ((Closeable) out).close();
        } catch (IOException e) {
            failure = e;
        }
        out = null;
    }

    public Formatter format(String format, Object... args) {
        return format(ownLocale, format, args);
    }

    public Formatter format(Locale locale, String format, Object... args) {
        out();
        this.locale = locale;
        this.format = format;
        // A malformed specifier is refused before anything is written.
        for (at = 0; (specifier = format.indexOf('%', at)) >= 0;) check(parse());
        try {
            expand(args);
        } catch (IOException e) {
            failure = e;
        }
        return this;
    }

    /** Reads a specifier and returns its conversion. After t or T it reads one more letter. */
    private char parse() {
        at = specifier + 1;
        position = number();
        if (position <= 0 || !skip('$')) {
            at = specifier + 1;
            position = 0;
        }
        for (flags = 0; at < format.length() && FLAGS.indexOf(format.charAt(at)) >= 0; at++) {
            if (has(format.charAt(at))) throw new DuplicateFormatFlagsException(format.substring(at, at + 1));
            flags |= 1 << FLAGS.indexOf(format.charAt(at));
        }
        width = number();
        boolean point = skip('.');
        precision = point ? number() : -1;
        if (at == format.length() || point && precision < 0 || !isLetter(at))
            throw unknown(specifier + 1 < format.length() ? format.charAt(specifier + 1) : '%');
        char conversion = format.charAt(at++);
        if ((conversion | 0x20) != 't') return conversion;
        if (at == format.length() || !isLetter(at)) throw unknown(conversion);
        at++;
        return conversion;
    }

    private boolean isLetter(int index) {
        int c = format.charAt(index);
        return c == '%' || (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    }

    private void expand(Object[] args) throws IOException {
        int next = 0;
        int last = -1;
        for (at = 0; (specifier = format.indexOf('%', at)) >= 0;) {
            out.append(format, at, specifier);
            char conversion = parse();
            if (conversion == 'n' || conversion == '%') {
                pad(conversion == 'n' ? "\n" : "%");
                continue;
            }
            if (!has('<')) last = position > 0 ? position - 1 : next++;
            if (last < 0 || args != null && last >= args.length)
                throw new MissingFormatArgumentException(format.substring(specifier, at));
            Object arg = args == null ? null : args[last];
            if (arg instanceof Formattable && (conversion | 0x20) == 's') {
                // This one is in the middle of a call.
                Formatter inner = new Formatter(out, locale);
                int given = (has('-') ? 1 : 0) | (conversion == 'S' ? 2 : 0) | (has('#') ? 4 : 0);
                ((Formattable) arg).formatTo(inner, given, width, precision);
                if (inner.failure != null) failure = inner.failure;
                continue;
            }
            String text = convert((char) (conversion | 0x20), arg);
            Locale casing = conversion == 'E' || conversion == 'G' ? Locale.ROOT : locale;
            pad(conversion >= 'a' ? text : casing == null ? text.toUpperCase() : text.toUpperCase(casing));
        }
        out.append(format, at, format.length());
    }

    /** Refuses a specifier whose parts do not go together. */
    private void check(char conversion) {
        if ("aAbBcCdeEfgGhHnosStTxX%".indexOf(conversion) < 0) throw unknown(conversion);
        if ((conversion | 0x20) == 't' && DateText.CONVERSIONS.indexOf(format.charAt(at - 1)) < 0)
            throw new UnknownFormatConversionException("t" + format.charAt(at - 1));
        if (flags == 0 && precision < 0 && conversion != 'n') return;
        char kind = (char) (conversion | 0x20);
        boolean numeric = "adefgox".indexOf(kind) >= 0;
        if (numeric) {
            requireWidth(has('-') || has('0'));
            if (has('+') && has(' ') || has('-') && has('0')) throw illegalFlags();
        }
        if (precision >= 0 && "cdnotx%".indexOf(kind) >= 0)
            throw new IllegalFormatPrecisionException(precision);
        if (kind == 'n' && width >= 0) throw new IllegalFormatWidthException(width);
        if (kind == 'n' && flags != 0 || kind == '%' && flags > 1) throw illegalFlags();
        if (kind == 'c' || kind == 't') refuse(kind == 'c' ? kind : format.charAt(at - 1), "#+ 0,(");
        if ("bhdg".indexOf(kind) >= 0) refuse(kind, "#");
        if ("aeox".indexOf(kind) >= 0) refuse(kind, kind == 'a' ? "(," : ",");
        requireWidth(has('-'));
        if (!numeric) refuse(kind, "+ 0,(");
    }

    private void requireWidth(boolean needed) {
        if (needed && width < 0) throw new MissingFormatWidthException(format.substring(specifier, at));
    }

    private void refuse(char conversion, String unfit) {
        for (int i = 0; flags != 0 && i < unfit.length(); i++) {
            if (has(unfit.charAt(i)))
                throw new FormatFlagsConversionMismatchException(unfit.substring(i, i + 1), conversion);
        }
    }

    private IllegalFormatException illegalFlags() {
        String given = "";
        for (char flag : FLAGS.toCharArray()) {
            if (has(flag)) given += flag;
            if (flag == '-' && format.charAt(at - 1) != '%' && format.charAt(at - 1) < 'a') given += '^';
        }
        return new IllegalFormatFlagsException(given);
    }

    private static IllegalFormatException unknown(char conversion) {
        return new UnknownFormatConversionException(String.valueOf(conversion));
    }

    boolean has(char flag) {
        return flags != 0 && (flags >> FLAGS.indexOf(flag) & 1) != 0;
    }

    private boolean skip(char c) {
        if (at == format.length() || format.charAt(at) != c) return false;
        at++;
        return true;
    }

    /** Returns -1 if there is no digit. */
    private int number() {
        int value = -1;
        for (; at < format.length() && format.charAt(at) >= '0' && format.charAt(at) <= '9'; at++)
            value = Math.max(value, 0) * 10 + format.charAt(at) - '0';
        return value;
    }

    private void pad(String text) throws IOException {
        boolean left = has('-');
        if (left) out.append(text);
        for (int i = text.length(); i < width; i++) out.append(' ');
        if (!left) out.append(text);
    }

    private String clip(String text) {
        return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
    }

    private String convert(char conversion, Object arg) {
        if (conversion == 'b')
            return clip(String.valueOf(arg instanceof Boolean ? (Boolean) arg : arg != null));
        if (conversion == 's') refuse(conversion, "#");
        if (conversion == 's' || arg == null) return clip(String.valueOf(arg));
        if (conversion == 'h') return clip(Integer.toHexString(arg.hashCode()));
        if (conversion == 'a') return hexadecimal(arg);
        if (conversion == 't') return date(format.charAt(at - 1), arg);
        int bits = arg instanceof Integer ? 32
                : arg instanceof Long     ? 64
                : arg instanceof Short    ? 16
                : arg instanceof Byte     ? 8
                                          : 0;
        if (conversion == 'c') {
            if (arg instanceof Character) return arg.toString();
            if (bits > 0 && bits < 64) {
                int c = ((Number) arg).intValue();
                if (!Character.isValidCodePoint(c)) throw new IllegalFormatCodePointException(c);
                return Character.toString(c);
            }
        } else if (conversion >= 'e' && conversion <= 'g') {
            if (arg instanceof Double || arg instanceof Float)
                return real(conversion, ((Number) arg).doubleValue());
            if (arg instanceof Number && bits == 0) return ofJdk(conversion, arg, false);
        } else if (bits > 0) {
            return whole(conversion, ((Number) arg).longValue(), bits);
        } else if (arg instanceof BigInteger) {
            return big(conversion, (BigInteger) arg);
        }
        throw unfit(conversion, arg);
    }

    static IllegalFormatException unfit(char conversion, Object arg) {
        return new IllegalFormatConversionException(conversion, arg.getClass());
    }

    private String ofJdk(char conversion, Object arg, boolean isDate) {
        // The core's own types are known not to fit.
        boolean mayFit = isDate ? !(arg instanceof Number || arg instanceof String) : !(arg instanceof BigInteger);
        Regions regions = mayFit ? Regions.ofJdk() : null;
        if (regions == null) throw unfit(conversion, arg);
        return isDate ? regions.date(conversion, arg, locale) : regions.number(this, conversion, arg);
    }

    private String hexadecimal(Object arg) {
        if (!(arg instanceof Double || arg instanceof Float)) throw unfit('a', arg);
        double value = ((Number) arg).doubleValue();
        if (!Double.isFinite(value)) return real('e', value);
        return Regions.get("the format conversion %a").number(this, 'a', arg);
    }

    private String date(char conversion, Object arg) {
        if (arg instanceof Calendar) return new DateText(((Calendar) arg).lenientCopy(), locale).convert(conversion);
        if (!(arg instanceof Long || arg instanceof Date)) return ofJdk(conversion, arg, true);
        Calendar calendar = Calendar.getInstance(locale);
        calendar.setTimeInMillis(arg instanceof Long ? (Long) arg : ((Date) arg).getTime());
        return new DateText(calendar, locale).convert(conversion);
    }

    private String whole(char conversion, long value, int bits) {
        if (conversion == 'd')
            return local(
                    signed(value < 0, "", group(Long.toString(value).substring(value < 0 ? 1 : 0)), true));
        refuse(conversion, "( +");
        value &= -1L >>> 64 - bits;
        return fill(radixPrefix(conversion),
            conversion == 'x' ? Long.toHexString(value) : Long.toOctalString(value), "", true);
    }

    private String big(char conversion, BigInteger value) {
        String digits = value.abs().toString(conversion == 'd' ? 10 : conversion == 'x' ? 16 : 8);
        String text = signed(value.signum() < 0, radixPrefix(conversion), group(digits), true);
        return conversion == 'd' ? local(text) : text;
    }

    String local(String number) {
        return Locales.localize(number, locale);
    }

    private String radixPrefix(char conversion) {
        if (!has('#')) return "";
        return conversion == 'x' ? "0x" : "0";
    }

    String group(String digits) {
        if (!has(',')) return digits;
        StringBuilder text = new StringBuilder(digits);
        for (int i = digits.length() - 3; i > 0; i -= 3) text.insert(i, ',');
        return text.toString();
    }

    String signed(boolean negative, String prefix, String body, boolean zeros) {
        if (negative) return fill((has('(') ? "(" : "-").concat(prefix), body, has('(') ? ")" : "", zeros);
        return fill((has('+') ? "+" : has(' ') ? " " : "").concat(prefix), body, "", zeros);
    }

    private String fill(String before, String body, String after, boolean zeros) {
        int count = zeros && has('0') ? width - before.length() - body.length() - after.length() : 0;
        return (count > 0 ? before.concat("0".repeat(count)) : before).concat(body).concat(after);
    }

    private String real(char conversion, double value) {
        if (value != value) return "NaN";
        boolean negative = Double.compare(value, 0) < 0;
        if (Double.isInfinite(value)) return signed(negative, "", "Infinity", false);
        Decimal decimal = new Decimal(Math.abs(value));
        int places = precision < 0 ? 6 : precision;
        if (conversion == 'g') places = Math.max(places, 1) - 1;
        decimal.round(conversion == 'f' ? decimal.point + places : places + 1);
        int exponent = decimal.point - 1;
        if (conversion == 'g' && exponent >= -4 && exponent <= places) {
            conversion = 'f';
            places -= exponent;
        }
        int point = conversion == 'f' ? decimal.point : 1;
        String body = point > 0 ? group(decimal.slice(0, point)) : "0";
        if (places > 0 || has('#')) body = body + '.' + decimal.slice(point, point + places);
        if (conversion != 'f')
            body = body + (exponent < 0 ? "e-" : "e+") + (Math.abs(exponent) < 10 ? "0" : "")
                    + Math.abs(exponent);
        return local(signed(negative, "", body, true));
    }

    /** The digits of Double.toString, which the specification says to round half up. */
    private static final class Decimal {
        private final StringBuilder digits;
        /** How many digits come before the decimal point. */
        int point;

        Decimal(double value) {
            String text = Double.toString(value);
            int e = text.indexOf('E');
            point = text.indexOf('.');
            digits = new StringBuilder(e < 0 ? text : text.substring(0, e)).deleteCharAt(point);
            if (e >= 0) point += Integer.parseInt(text.substring(e + 1));
            for (; value != 0 && digits.charAt(0) == '0'; point--) digits.deleteCharAt(0);
        }

        void round(int count) {
            if (count >= digits.length()) return;
            boolean up = count >= 0 && digits.charAt(count) >= '5';
            while (up && count > 0 && digits.charAt(count - 1) == '9') count--;
            digits.setLength(Math.max(count, 0));
            if (!up) return;
            if (count > 0) {
                digits.setCharAt(count - 1, (char) (digits.charAt(count - 1) + 1));
            } else {
                digits.append('1');
                point++;
            }
        }

        String slice(int from, int to) {
            char[] chars = new char[to - from];
            for (int i = from; i < to; i++)
                chars[i - from] = i >= 0 && i < digits.length() ? digits.charAt(i) : '0';
            return new String(chars);
        }
    }
}
