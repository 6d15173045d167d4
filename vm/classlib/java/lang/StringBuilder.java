package java.lang;

import java.io.Serializable;
import java.util.Objects;

public final class StringBuilder
        extends AbstractStringBuilder implements Comparable<StringBuilder>, Serializable {
    public StringBuilder() {
        super(DEFAULT_CAPACITY);
    }

    public StringBuilder(int capacity) {
        super(capacity);
    }

    public StringBuilder(String s) {
        super(s.length() + DEFAULT_CAPACITY);
        add(s);
    }

    public StringBuilder(CharSequence text) {
        this(text.toString());
    }

    public int length() {
        return count;
    }

    public char charAt(int index) {
        if (index < 0 || index >= count) throw badIndex(index);
        return value[index];
    }

    public StringBuilder append(String s) {
        add(s);
        return this;
    }

    public StringBuilder append(char c) {
        int at = count;
        if (at == value.length) grow(at + 1);
        value[at] = c;
        count = at + 1;
        return this;
    }

    public StringBuilder append(int number) {
        add(number);
        return this;
    }

    public StringBuilder append(long number) {
        add(number);
        return this;
    }

    public StringBuilder append(char[] chars, int offset, int size) {
        add(chars, offset, size);
        return this;
    }

    public StringBuilder append(CharSequence text, int start, int end) {
        add(text, start, end);
        return this;
    }

    public StringBuilder append(CharSequence text) {
        return append(text, 0, text == null ? 4 : text.length());
    }

    public StringBuilder append(StringBuffer text) {
        return append((CharSequence) text);
    }

    public StringBuilder append(char[] chars) {
        return append(chars, 0, chars.length);
    }

    public StringBuilder append(Object item) {
        return append(String.valueOf(item));
    }

    public StringBuilder append(boolean item) {
        return append(String.valueOf(item));
    }

    public StringBuilder append(float item) {
        return append(String.valueOf(item));
    }

    public StringBuilder append(double item) {
        return append(String.valueOf(item));
    }

    public StringBuilder appendCodePoint(int c) {
        return Character.isBmpCodePoint(c) ? append((char) c) : append(Character.toChars(c));
    }

    public StringBuilder insert(int at, String s) {
        put(at, s);
        return this;
    }

    public StringBuilder insert(int at, char[] chars, int offset, int size) {
        return insert(at, new String(chars, offset, size));
    }

    public StringBuilder insert(int at, CharSequence text, int start, int end) {
        put(at, text, start, end);
        return this;
    }

    public StringBuilder insert(int at, Object item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, CharSequence item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, char[] item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, boolean item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, char item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, int item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, long item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, float item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder insert(int at, double item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuilder delete(int start, int end) {
        splice(start, end, null);
        return this;
    }

    public StringBuilder deleteCharAt(int index) {
        cut(index);
        return this;
    }

    public StringBuilder replace(int start, int end, String s) {
        splice(start, end, Objects.requireNonNull(s));
        return this;
    }

    public StringBuilder reverse() {
        flip();
        return this;
    }

    public int compareTo(StringBuilder other) {
        return CharSequence.compare(this, other);
    }

    public String toString() {
        char[] chars = new char[count];
        System.arraycopy(value, 0, chars, 0, chars.length);
        return new String(chars, true);
    }
}
