package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Formatter;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import wkheap.Encoding;
import wkheap.Locales;

/** The VM makes strings by setting value, with no constructor, so this class has no static initialiser. */
public final class String implements Comparable<String>, CharSequence, Serializable, StringConstants {
    /** Exactly as long as the string. Never written once the string exists, so strings may share it. */
    final char[] value;
    private int hash;

    /** Takes the array over without copying it. */
    String(char[] value, boolean owned) {
        this.value = value;
    }

    public String() {
        value = new char[0];
    }

    public String(String other) {
        value = other.value;
    }

    public String(char[] chars) {
        value = chars.clone();
    }

    public String(char[] chars, int offset, int count) {
        checkSlice(offset, count, chars.length);
        value = new char[count];
        System.arraycopy(chars, offset, value, 0, count);
    }

    public String(int[] codePoints, int offset, int count) {
        checkSlice(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder(count);
        for (int i = 0; i < count; i++) text.appendCodePoint(codePoints[offset + i]);
        value = text.toString().value;
    }

    public String(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public String(byte[] bytes, int offset, int count) {
        value = decode(bytes, offset, count, Encoding.byDefault());
    }

    public String(byte[] bytes, String encoding) throws UnsupportedEncodingException {
        this(bytes, 0, bytes.length, encoding);
    }

    public String(byte[] bytes, int offset, int count, String encoding) throws UnsupportedEncodingException {
        value = decode(bytes, offset, count, Encoding.named(encoding));
    }

    public String(byte[] bytes, Charset charset) {
        this(bytes, 0, bytes.length, charset);
    }

    public String(byte[] bytes, int offset, int count, Charset charset) {
        int encoding = charset.encodingOrNone();
        value = encoding >= 0
                ? decode(bytes, offset, count, encoding)
                : charset.decode(ByteBuffer.wrap(bytes, offset, count)).toString().value;
    }

    public String(byte[] lowBytes, int highByte) {
        this(lowBytes, highByte, 0, lowBytes.length);
    }

    public String(byte[] lowBytes, int highByte, int offset, int count) {
        checkSlice(offset, count, lowBytes.length);
        StringBuilder text = new StringBuilder(count);
        for (int i = 0; i < count; i++) text.append((char) (highByte << 8 | lowBytes[offset + i] & 0xFF));
        value = text.toString().value;
    }

    public String(StringBuffer text) {
        value = text.toString().value;
    }

    public String(StringBuilder text) {
        value = text.toString().value;
    }

    private static char[] decode(byte[] bytes, int offset, int count, int encoding) {
        checkSlice(offset, count, bytes.length);
        return Encoding.decode(bytes, offset, count, encoding);
    }

    static void checkSlice(int offset, int count, int length) {
        if ((offset | count) < 0 || count > length - offset) {
            throw StringBounds.slice(offset, count, length);
        }
    }

    private void checkRange(int begin, int end) {
        if (begin < 0 || begin > end || end > value.length) {
            throw new StringIndexOutOfBoundsException(StringBounds.range("begin ", begin, end, value.length));
        }
    }

    public native String intern();

    public int length() {
        return value.length;
    }

    public boolean isEmpty() {
        return value.length == 0;
    }

    public char charAt(int index) {
        char[] chars = value;
        if (index < 0 || index >= chars.length) throw StringBounds.charAt(index, chars.length);
        return chars[index];
    }

    public int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }

    public int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public void getChars(int begin, int end, char[] target, int at) {
        checkRange(begin, end);
        checkSlice(at, end - begin, target.length);
        System.arraycopy(value, begin, target, at, end - begin);
    }

    public char[] toCharArray() {
        return value.clone();
    }

    public byte[] getBytes() {
        return Encoding.encode(value, Encoding.byDefault());
    }

    public byte[] getBytes(String encoding) throws UnsupportedEncodingException {
        return Encoding.encode(value, Encoding.named(encoding));
    }

    public byte[] getBytes(Charset charset) {
        int encoding = charset.encodingOrNone();
        if (encoding >= 0) return Encoding.encode(value, encoding);
        ByteBuffer bytes = charset.encode(this);
        return Arrays.copyOf(bytes.array(), bytes.limit());
    }

    public void getBytes(int begin, int end, byte[] lowBytes, int at) {
        checkRange(begin, end);
        checkSlice(at, end - begin, lowBytes.length);
        while (begin < end) lowBytes[at++] = (byte) value[begin++];
    }

    public int hashCode() {
        int h = hash;
        if (h == 0) {
            for (char c : value) h = 31 * h + c;
            hash = h;
        }
        return h;
    }

    public boolean equals(Object other) {
        if (this == other) return true;
        if (!(other instanceof String)) return false;
        char[] a = value;
        char[] b = ((String) other).value;
        int i = a.length;
        if (i != b.length) return false;
        while (--i >= 0) {
            if (a[i] != b[i]) return false;
        }
        return true;
    }

    public boolean contentEquals(CharSequence other) {
        return CharSequence.compare(this, other) == 0;
    }

    public boolean contentEquals(StringBuffer other) {
        return equals(other.toString());
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && other.value.length == value.length && compareToIgnoreCase(other) == 0;
    }

    public int compareTo(String other) {
        char[] a = value;
        char[] b = other.value;
        int shared = a.length < b.length ? a.length : b.length;
        for (int i = 0; i < shared; i++) {
            if (a[i] != b[i]) return a[i] - b[i];
        }
        return a.length - b.length;
    }

    public int compareToIgnoreCase(String other) {
        char[] a = value;
        char[] b = other.value;
        int shared = Math.min(a.length, b.length);
        for (int i = 0; i < shared; i++) {
            if (a[i] != b[i] && Chars.fold(a, i) != Chars.fold(b, i))
                return Chars.difference(a, b, i);
        }
        return a.length - b.length;
    }

    public boolean regionMatches(int at, String other, int otherAt, int length) {
        return regionMatches(false, at, other, otherAt, length);
    }

    public boolean regionMatches(boolean ignoreCase, int at, String other, int otherAt, int length) {
        char[] a = value;
        char[] b = other.value;
        if ((at | otherAt) < 0 || at > (long) a.length - length || otherAt > (long) b.length - length)
            return false;
        for (int i = 0; i < length; i++) {
            char x = a[at + i];
            char y = b[otherAt + i];
            if (x != y && !(ignoreCase && Chars.fold(a, at + i) == Chars.fold(b, otherAt + i)))
                return false;
        }
        return true;
    }

    public boolean startsWith(String prefix, int at) {
        char[] a = value;
        char[] b = prefix.value;
        int i = b.length;
        if (at < 0 || at > a.length - i) return false;
        while (--i >= 0) {
            if (a[at + i] != b[i]) return false;
        }
        return true;
    }

    public boolean startsWith(String prefix) {
        return startsWith(prefix, 0);
    }

    public boolean endsWith(String suffix) {
        return startsWith(suffix, value.length - suffix.value.length);
    }

    public int indexOf(int c) {
        return indexOf(c, 0);
    }

    public int indexOf(int c, int from) {
        if (c > 0xFFFF) return c > Character.MAX_CODE_POINT ? -1 : indexOf(Character.toString(c), from);
        char[] chars = value;
        for (int i = from < 0 ? 0 : from, end = chars.length; i < end; i++) {
            if (chars[i] == c) return i;
        }
        return -1;
    }

    public int lastIndexOf(int c) {
        return lastIndexOf(c, value.length);
    }

    public int lastIndexOf(int c, int from) {
        if (c > 0xFFFF) return c > Character.MAX_CODE_POINT ? -1 : lastIndexOf(Character.toString(c), from);
        char[] chars = value;
        for (int i = Math.min(from, chars.length - 1); i >= 0; i--) {
            if (chars[i] == c) return i;
        }
        return -1;
    }

    public int indexOf(String part) {
        return Chars.search(value, value.length, part.value, 0);
    }

    public int indexOf(String part, int from) {
        return Chars.search(value, value.length, part.value, from);
    }

    public int lastIndexOf(String part) {
        return lastIndexOf(part, value.length);
    }

    public int lastIndexOf(String part, int from) {
        return Chars.searchBack(value, value.length, part.value, from);
    }

    public boolean contains(CharSequence part) {
        return indexOf(part.toString()) >= 0;
    }

    public String substring(int begin) {
        return substring(begin, value.length);
    }

    public String substring(int begin, int end) {
        checkRange(begin, end);
        if (end - begin == value.length) return this;
        return begin == end ? "" : new String(value, begin, end - begin);
    }

    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    public String concat(String other) {
        char[] a = value;
        char[] b = other.value;
        if (b.length == 0) return this;
        char[] both = new char[a.length + b.length];
        System.arraycopy(a, 0, both, 0, a.length);
        System.arraycopy(b, 0, both, a.length, b.length);
        return new String(both, true);
    }

    public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        int size = value.length;
        if (count == 1 || size == 0) return this;
        if (count > Integer.MAX_VALUE / size)
            throw new OutOfMemoryError("Required length exceeds implementation limit");
        char[] chars = new char[size * count];
        if (count > 0) System.arraycopy(value, 0, chars, 0, size);
        for (int done = size; done < chars.length; done *= 2) {
            System.arraycopy(chars, 0, chars, done, Math.min(done, chars.length - done));
        }
        return new String(chars, true);
    }

    public String replace(char from, char to) {
        int i = indexOf(from);
        if (i < 0 || from == to) return this;
        char[] chars = value.clone();
        for (; i < chars.length; i++) {
            if (chars[i] == from) chars[i] = to;
        }
        return new String(chars, true);
    }

    public String replace(CharSequence from, CharSequence to) {
        String part = from.toString();
        String with = to.toString();
        int at = indexOf(part);
        if (at < 0) return this;
        StringBuilder text = new StringBuilder(value.length);
        int done = 0;
        while (at >= 0) {
            text.append(value, done, at - done).append(with);
            done = at + part.length();
            at = at == value.length ? -1 : indexOf(part, Math.max(done, at + 1));
        }
        return text.append(value, done, value.length - done).toString();
    }

    public String trim() {
        char[] chars = value;
        int begin = 0;
        int end = chars.length;
        while (begin < end && chars[begin] <= ' ') begin++;
        while (begin < end && chars[end - 1] <= ' ') end--;
        return substring(begin, end);
    }

    public String strip() {
        int end = Chars.visibleEnd(value);
        return substring(Math.min(Chars.firstVisible(value), end), end);
    }

    public String stripLeading() {
        return substring(Chars.firstVisible(value));
    }

    public String stripTrailing() {
        return substring(0, Chars.visibleEnd(value));
    }

    public boolean isBlank() {
        return Chars.visibleEnd(value) == 0;
    }

    public String toLowerCase() {
        return Locales.chosen == null ? Chars.changeCase(this, 'A', 'Z') : toLowerCase(Locales.chosen);
    }

    public String toUpperCase() {
        return Locales.chosen == null ? Chars.changeCase(this, 'a', 'z') : toUpperCase(Locales.chosen);
    }

    public String toLowerCase(Locale locale) {
        String own = Locales.changeCase(this, locale.getLanguage(), false);
        return own != null ? own : Chars.changeCase(this, 'A', 'Z');
    }

    public String toUpperCase(Locale locale) {
        String own = Locales.changeCase(this, locale.getLanguage(), true);
        return own != null ? own : Chars.changeCase(this, 'a', 'z');
    }

    public boolean matches(String regex) {
        return Pattern.matches(regex, this);
    }

    public String replaceAll(String regex, String with) {
        return Pattern.compile(regex).matcher(this).replaceAll(with);
    }

    public String replaceFirst(String regex, String with) {
        return Pattern.compile(regex).matcher(this).replaceFirst(with);
    }

    public String[] split(String regex) {
        return split(regex, 0);
    }

    public String[] split(String regex, int limit) {
        return Pattern.compile(regex).split(this, limit);
    }

    public static String join(CharSequence separator, CharSequence... parts) {
        return join(separator, Arrays.asList(parts));
    }

    public static String join(CharSequence separator, Iterable<? extends CharSequence> parts) {
        StringJoiner joiner = new StringJoiner(separator);
        for (CharSequence part : parts) joiner.add(part);
        return joiner.toString();
    }

    public static String format(String format, Object... args) {
        return new Formatter().format(format, args).toString();
    }

    public static String format(Locale locale, String format, Object... args) {
        return new Formatter().format(locale, format, args).toString();
    }

    public String formatted(Object... args) {
        return format(this, args);
    }

    public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(this);
    }

    public String toString() {
        return this;
    }

    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }

    public static String valueOf(char[] chars) {
        return new String(chars);
    }

    public static String valueOf(char[] chars, int offset, int count) {
        return new String(chars, offset, count);
    }

    public static String copyValueOf(char[] chars) {
        return new String(chars);
    }

    public static String copyValueOf(char[] chars, int offset, int count) {
        return new String(chars, offset, count);
    }

    public static String valueOf(boolean value) {
        return value ? "true" : "false";
    }

    public static String valueOf(char c) {
        return new String(new char[] {c}, true);
    }

    public static String valueOf(int value) {
        return Integer.toString(value);
    }

    public static String valueOf(long value) {
        return Long.toString(value);
    }

    public static String valueOf(float value) {
        return Float.toString(value);
    }

    public static String valueOf(double value) {
        return Double.toString(value);
    }
}
