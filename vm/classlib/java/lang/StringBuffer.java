package java.lang;

import java.io.Serializable;
import java.util.Objects;

public final class StringBuffer
        extends AbstractStringBuilder implements Comparable<StringBuffer>, Serializable {
    public StringBuffer() {
        super(DEFAULT_CAPACITY);
    }

    public StringBuffer(int capacity) {
        super(capacity);
    }

    public StringBuffer(String s) {
        super(s.length() + DEFAULT_CAPACITY);
        add(s);
    }

    public StringBuffer(CharSequence text) {
        this(text.toString());
    }

    public int length() {
        return count;
    }

    public synchronized char charAt(int index) {
        if (index < 0 || index >= count) throw badIndex(index);
        return value[index];
    }

    public synchronized StringBuffer append(String s) {
        add(s);
        return this;
    }

    public synchronized StringBuffer append(char c) {
        int at = count;
        if (at == value.length) grow(at + 1);
        value[at] = c;
        count = at + 1;
        return this;
    }

    public synchronized StringBuffer append(int number) {
        add(number);
        return this;
    }

    public synchronized StringBuffer append(long number) {
        add(number);
        return this;
    }

    public synchronized StringBuffer append(char[] chars, int offset, int size) {
        add(chars, offset, size);
        return this;
    }

    public synchronized StringBuffer append(CharSequence text, int start, int end) {
        add(text, start, end);
        return this;
    }

    public StringBuffer append(CharSequence text) {
        return append(text, 0, text == null ? 4 : text.length());
    }

    public StringBuffer append(StringBuffer text) {
        return append((CharSequence) text);
    }

    public StringBuffer append(char[] chars) {
        return append(chars, 0, chars.length);
    }

    public StringBuffer append(Object item) {
        return append(String.valueOf(item));
    }

    public StringBuffer append(boolean item) {
        return append(String.valueOf(item));
    }

    public StringBuffer append(float item) {
        return append(String.valueOf(item));
    }

    public StringBuffer append(double item) {
        return append(String.valueOf(item));
    }

    public StringBuffer appendCodePoint(int c) {
        return Character.isBmpCodePoint(c) ? append((char) c) : append(Character.toChars(c));
    }

    public synchronized StringBuffer insert(int at, String s) {
        put(at, s);
        return this;
    }

    public StringBuffer insert(int at, char[] chars, int offset, int size) {
        return insert(at, new String(chars, offset, size));
    }

    public synchronized StringBuffer insert(int at, CharSequence text, int start, int end) {
        put(at, text, start, end);
        return this;
    }

    public StringBuffer insert(int at, Object item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, CharSequence item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, char[] item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, boolean item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, char item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, int item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, long item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, float item) {
        return insert(at, String.valueOf(item));
    }

    public StringBuffer insert(int at, double item) {
        return insert(at, String.valueOf(item));
    }

    public synchronized StringBuffer delete(int start, int end) {
        splice(start, end, null);
        return this;
    }

    public synchronized StringBuffer deleteCharAt(int index) {
        cut(index);
        return this;
    }

    public synchronized StringBuffer replace(int start, int end, String s) {
        splice(start, end, Objects.requireNonNull(s));
        return this;
    }

    public synchronized StringBuffer reverse() {
        flip();
        return this;
    }

    public synchronized int compareTo(StringBuffer other) {
        return CharSequence.compare(this, other);
    }

    public synchronized String toString() {
        char[] chars = new char[count];
        System.arraycopy(value, 0, chars, 0, chars.length);
        return new String(chars, true);
    }
}
