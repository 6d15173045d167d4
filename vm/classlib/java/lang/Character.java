package java.lang;

import java.io.Serializable;
import wkheap.Text;

/** ASCII is answered here; the rest of Unicode by the natives in wkheap.Text. */
public final class Character implements Comparable<Character>, Serializable {
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xFFFF;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final char MIN_HIGH_SURROGATE = 0xD800, MAX_HIGH_SURROGATE = 0xDBFF;
    public static final char MIN_LOW_SURROGATE = 0xDC00, MAX_LOW_SURROGATE = 0xDFFF;
    public static final char MIN_SURROGATE = 0xD800, MAX_SURROGATE = 0xDFFF;
    public static final int MIN_CODE_POINT = 0, MAX_CODE_POINT = 0x10FFFF;
    public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;
    public static final byte UNASSIGNED = 0, UPPERCASE_LETTER = 1, LOWERCASE_LETTER = 2, TITLECASE_LETTER = 3,
                             MODIFIER_LETTER = 4, OTHER_LETTER = 5, NON_SPACING_MARK = 6, ENCLOSING_MARK = 7,
                             COMBINING_SPACING_MARK = 8, DECIMAL_DIGIT_NUMBER = 9, LETTER_NUMBER = 10,
                             OTHER_NUMBER = 11, SPACE_SEPARATOR = 12, LINE_SEPARATOR = 13,
                             PARAGRAPH_SEPARATOR = 14, CONTROL = 15, FORMAT = 16, PRIVATE_USE = 18,
                             SURROGATE = 19, DASH_PUNCTUATION = 20, START_PUNCTUATION = 21,
                             END_PUNCTUATION = 22, CONNECTOR_PUNCTUATION = 23, OTHER_PUNCTUATION = 24,
                             MATH_SYMBOL = 25, CURRENCY_SYMBOL = 26, MODIFIER_SYMBOL = 27, OTHER_SYMBOL = 28,
                             INITIAL_QUOTE_PUNCTUATION = 29, FINAL_QUOTE_PUNCTUATION = 30;
    public static final Class<Character> TYPE = (Class<Character>) Class.primitive('C');

    // Sets of categories, one bit each.
    private static final int LETTERS = 0x1F << UPPERCASE_LETTER;
    private static final int SPACES = 7 << SPACE_SEPARATOR;
    private static final int NAME_STARTS =
            LETTERS | 1 << LETTER_NUMBER | 1 << CURRENCY_SYMBOL | 1 << CONNECTOR_PUNCTUATION;
    private static final int NAME_PARTS =
            NAME_STARTS | 1 << DECIMAL_DIGIT_NUMBER | 1 << NON_SPACING_MARK | 1 << COMBINING_SPACING_MARK;
    private static final BoxCache CACHE = new BoxCache();

    private final char value;

    public Character(char value) {
        this.value = value;
    }

    public static Character valueOf(char c) {
        if (c > 127) return new Character(c);
        Object box = CACHE.find(c);
        return (Character) (box != null ? box : CACHE.keep(c, new Character(c)));
    }

    public char charValue() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Character && ((Character) other).value == value;
    }

    public int hashCode() {
        return value;
    }

    public static int hashCode(char c) {
        return c;
    }

    public int compareTo(Character other) {
        return value - other.value;
    }

    public static int compare(char a, char b) {
        return a - b;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public static String toString(char c) {
        return String.valueOf(c);
    }

    public static String toString(int c) {
        return new String(toChars(c), true);
    }

    public static char reverseBytes(char c) {
        return (char) (c << 8 | c >> 8);
    }

    private static boolean isIn(int categories, int c) {
        return (categories >> Text.category(c) & 1) != 0;
    }

    public static int getType(char c) {
        return Text.category(c);
    }

    public static int getType(int c) {
        return Text.category(c);
    }

    public static boolean isDefined(char c) {
        return isDefined((int) c);
    }

    public static boolean isDefined(int c) {
        return Text.category(c) != UNASSIGNED;
    }

    public static boolean isDigit(char c) {
        return c < 0x80 ? c >= '0' && c <= '9' : isDigit((int) c);
    }

    public static boolean isDigit(int c) {
        return c < 0x80 ? c >= '0' && c <= '9' : Text.category(c) == DECIMAL_DIGIT_NUMBER;
    }

    public static boolean isLetter(char c) {
        return isLetter((int) c);
    }

    public static boolean isLetter(int c) {
        return c < 0x80 ? (c | 0x20) >= 'a' && (c | 0x20) <= 'z' : isIn(LETTERS, c);
    }

    public static boolean isLetterOrDigit(char c) {
        return isLetter((int) c) || isDigit(c);
    }

    public static boolean isLetterOrDigit(int c) {
        return isLetter(c) || isDigit(c);
    }

    public static boolean isAlphabetic(int c) {
        return isLetter(c) || c >= 0x80 && (isIn(1 << LETTER_NUMBER, c) || Text.isOtherAlphabetic(c));
    }

    public static boolean isLowerCase(char c) {
        return isLowerCase((int) c);
    }

    public static boolean isLowerCase(int c) {
        return c < 0x80 ? c >= 'a' && c <= 'z' : Text.letterCase(c) == 1;
    }

    public static boolean isUpperCase(char c) {
        return isUpperCase((int) c);
    }

    public static boolean isUpperCase(int c) {
        return c < 0x80 ? c >= 'A' && c <= 'Z' : Text.letterCase(c) == 2;
    }

    public static boolean isTitleCase(char c) {
        return Text.category(c) == TITLECASE_LETTER;
    }

    public static boolean isTitleCase(int c) {
        return Text.category(c) == TITLECASE_LETTER;
    }

    public static char toTitleCase(char c) {
        return (char) toTitleCase((int) c);
    }

    public static int toTitleCase(int c) {
        return c < 0x80 ? toUpperCase(c) : Text.titleCodePoint(c);
    }

    public static boolean isSpaceChar(char c) {
        return isSpaceChar((int) c);
    }

    public static boolean isSpaceChar(int c) {
        return c < 0x80 ? c == ' ' : isIn(SPACES, c);
    }

    public static boolean isWhitespace(char c) {
        return isWhitespace((int) c);
    }

    public static boolean isWhitespace(int c) {
        if (c < 0x80) return c <= ' ' && (c >= 0x1C || c >= '\t' && c <= '\r');
        return c != 0xA0 && c != 0x2007 && c != 0x202F && isIn(SPACES, c);
    }

    public static boolean isISOControl(char c) {
        return isISOControl((int) c);
    }

    public static boolean isISOControl(int c) {
        return c >= 0 && c < ' ' || c >= 0x7F && c <= 0x9F;
    }

    public static boolean isIdentifierIgnorable(char c) {
        return isIdentifierIgnorable((int) c);
    }

    public static boolean isIdentifierIgnorable(int c) {
        return isISOControl(c) ? !isWhitespace(c) : isIn(1 << FORMAT, c);
    }

    public static boolean isJavaIdentifierStart(char c) {
        return isIn(NAME_STARTS, c);
    }

    public static boolean isJavaIdentifierStart(int c) {
        return isIn(NAME_STARTS, c);
    }

    public static boolean isJavaIdentifierPart(char c) {
        return isJavaIdentifierPart((int) c);
    }

    public static boolean isJavaIdentifierPart(int c) {
        return isIn(NAME_PARTS, c) || isIdentifierIgnorable(c);
    }

    public static char toLowerCase(char c) {
        return (char) toLowerCase((int) c);
    }

    public static int toLowerCase(int c) {
        return c >= 0x80 ? Text.lowerCodePoint(c) : c >= 'A' && c <= 'Z' ? c + 32 : c;
    }

    public static char toUpperCase(char c) {
        return (char) toUpperCase((int) c);
    }

    public static int toUpperCase(int c) {
        return c >= 0x80 ? Text.upperCodePoint(c) : c >= 'a' && c <= 'z' ? c - 32 : c;
    }

    public static int digit(char c, int radix) {
        return digit((int) c, radix);
    }

    public static int digit(int c, int radix) {
        // Full-width letters count as digits too.
        if (c >= 0xFF21 && c <= 0xFF5A) c -= 0xFF21 - 'A';
        int digit = c >= 0x80          ? Text.decimalDigit(c)
                : c >= '0' && c <= '9' ? c - '0'
                : isLetter(c)          ? (c | 0x20) - 'a' + 10
                                       : -1;
        return digit < radix && radix >= MIN_RADIX && radix <= MAX_RADIX ? digit : -1;
    }

    public static int getNumericValue(char c) {
        return getNumericValue((int) c);
    }

    public static int getNumericValue(int c) {
        int digit = digit(c, MAX_RADIX);
        return digit >= 0 || c < 0x80 ? digit : Text.numericValue(c);
    }

    public static char forDigit(int digit, int radix) {
        return digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX ? 0
                                                                                     : Digits.symbol(digit);
    }

    public static boolean isSurrogate(char c) {
        return c >= MIN_SURROGATE && c <= MAX_SURROGATE;
    }

    public static boolean isHighSurrogate(char c) {
        return c >= MIN_HIGH_SURROGATE && c <= MAX_HIGH_SURROGATE;
    }

    public static boolean isLowSurrogate(char c) {
        return c >= MIN_LOW_SURROGATE && c <= MAX_LOW_SURROGATE;
    }

    public static boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) && isLowSurrogate(low);
    }

    public static boolean isValidCodePoint(int c) {
        return c >= 0 && c <= MAX_CODE_POINT;
    }

    public static boolean isBmpCodePoint(int c) {
        return c >= 0 && c <= MAX_VALUE;
    }

    public static boolean isSupplementaryCodePoint(int c) {
        return c > MAX_VALUE && c <= MAX_CODE_POINT;
    }

    public static int charCount(int c) {
        return c > MAX_VALUE ? 2 : 1;
    }

    public static char highSurrogate(int c) {
        return (char) (0xD7C0 + (c >>> 10));
    }

    public static char lowSurrogate(int c) {
        return (char) (MIN_LOW_SURROGATE | c & 0x3FF);
    }

    public static int toCodePoint(char high, char low) {
        return (high - 0xD7C0 << 10) + low - MIN_LOW_SURROGATE;
    }

    public static char[] toChars(int c) {
        if (!isValidCodePoint(c)) {
            throw new IllegalArgumentException(
                    "Not a valid Unicode code point: 0x" + Integer.toHexString(c).toUpperCase());
        }
        return c <= MAX_VALUE ? new char[] {(char) c} : new char[] {highSurrogate(c), lowSurrogate(c)};
    }

    public static int toChars(int c, char[] target, int at) {
        char[] chars = toChars(c);
        for (int i = chars.length - 1; i >= 0; i--) target[at + i] = chars[i];
        return chars.length;
    }

    public static int codePointAt(CharSequence text, int index) {
        char c = text.charAt(index);
        if (c < MIN_SURROGATE || index + 1 == text.length()) return c;
        char next = text.charAt(index + 1);
        return isSurrogatePair(c, next) ? toCodePoint(c, next) : c;
    }

    public static int codePointAt(char[] chars, int index) {
        char c = chars[index];
        return index + 1 < chars.length && isSurrogatePair(c, chars[index + 1])
                ? toCodePoint(c, chars[index + 1])
                : c;
    }

    public static int codePointBefore(CharSequence text, int index) {
        char c = text.charAt(index - 1);
        return index > 1 && isSurrogatePair(text.charAt(index - 2), c)
                ? toCodePoint(text.charAt(index - 2), c)
                : c;
    }

    public static int codePointCount(CharSequence text, int begin, int end) {
        if (begin < 0 || begin > end || end > text.length()) throw new IndexOutOfBoundsException();
        int count = 0;
        for (; begin < end; count++) begin += charCount(codePointAt(text, begin));
        return count;
    }

    public static int offsetByCodePoints(CharSequence text, int index, int offset) {
        if (index < 0 || index > text.length()) throw new IndexOutOfBoundsException();
        for (; offset > 0 && index < text.length(); offset--) index += charCount(codePointAt(text, index));
        for (; offset < 0 && index > 0; offset++) index -= charCount(codePointBefore(text, index));
        if (offset != 0) throw new IndexOutOfBoundsException();
        return index;
    }
}
