package java.lang;

/** The storage and editing that StringBuilder and StringBuffer share. */
abstract class AbstractStringBuilder implements CharSequence, Appendable {
    static final int DEFAULT_CAPACITY = 16;

    char[] value;
    int count;

    AbstractStringBuilder(int capacity) {
        value = new char[capacity];
    }

    private void resize(int capacity) {
        char[] other = new char[capacity];
        System.arraycopy(value, 0, other, 0, count);
        value = other;
    }

    /** A negative capacity is a sum that overflowed. */
    final void grow(int capacity) {
        if (capacity < 0) throw new OutOfMemoryError("Required length exceeds implementation limit");
        int doubled = value.length * 2 + 2;
        resize(capacity > doubled ? capacity : doubled);
    }

    final void add(String s) {
        char[] chars = (s == null ? "null" : s).value;
        int size = chars.length;
        int at = count;
        if (size > value.length - at) grow(at + size);
        System.arraycopy(chars, 0, value, at, size);
        count = at + size;
    }

    final void add(char[] chars, int offset, int size) {
        if ((offset | size) < 0 || size > chars.length - offset)
            throw badSource(offset, offset + size, chars.length);
        if (size > value.length - count) grow(count + size);
        System.arraycopy(chars, offset, value, count, size);
        count += size;
    }

    final void add(CharSequence text, int start, int end) {
        if (text == null) text = "null";
        if (start < 0 || start > end || end > text.length()) throw badSource(start, end, text.length());
        if (text instanceof String) {
            add(((String) text).value, start, end - start);
        } else if (text instanceof AbstractStringBuilder) {
            add(((AbstractStringBuilder) text).value, start, end - start);
        } else {
            add(text.subSequence(start, end).toString());
        }
    }

    final void add(int number) {
        int end = count + Digits.count(number);
        if (end > value.length) grow(end);
        Digits.write(number, value, end);
        count = end;
    }

    final void add(long number) {
        int end = count + Digits.count(number);
        if (end > value.length) grow(end);
        Digits.write(number, value, end);
        count = end;
    }

    /** Puts s in the place of the range, which may reach past the end. */
    final void splice(int start, int end, String s) {
        if (end > count) end = count;
        checkRange(start, end);
        int size = s == null ? 0 : s.value.length;
        int total = count - (end - start) + size;
        if (total > value.length) grow(total);
        System.arraycopy(value, end, value, start + size, count - end);
        if (size > 0) System.arraycopy(s.value, 0, value, start, size);
        count = total;
    }

    final void put(int at, String s) {
        if (at < 0 || at > count) throw StringBounds.offset(at, count);
        splice(at, at, s == null ? "null" : s);
    }

    final void put(int at, CharSequence text, int start, int end) {
        if (text == null) text = "null";
        if (at >= 0 && at <= count && (start < 0 || start > end || end > text.length()))
            throw badSource(start, end, text.length());
        put(at, text.subSequence(start, end).toString());
    }

    final void cut(int index) {
        if (index < 0 || index >= count) throw badIndex(index);
        splice(index, index + 1, null);
    }

    final void flip() {
        char[] chars = value;
        boolean pairs = false;
        for (int i = 0, j = count - 1; i < j; i++, j--) {
            char a = chars[i];
            char b = chars[j];
            chars[i] = b;
            chars[j] = a;
            if (a >= 0xD800 || b >= 0xD800) pairs = true;
        }
        for (int i = 0; pairs && i < count - 1; i++) {
            char c = chars[i];
            if (Character.isSurrogatePair(chars[i + 1], c)) {
                chars[i] = chars[i + 1];
                chars[++i] = c;
            }
        }
    }

    final StringIndexOutOfBoundsException badIndex(int index) {
        return StringBounds.index(index, count);
    }

    private static IndexOutOfBoundsException badSource(int start, int end, int length) {
        return new IndexOutOfBoundsException(StringBounds.range("start ", start, end, length));
    }

    private void checkRange(int start, int end) {
        if (start < 0 || start > end || end > count) {
            throw new StringIndexOutOfBoundsException(StringBounds.range("start ", start, end, count));
        }
    }

    public int capacity() {
        return value.length;
    }

    public synchronized void ensureCapacity(int capacity) {
        if (capacity > value.length) grow(capacity);
    }

    public synchronized void trimToSize() {
        if (count < value.length) resize(count);
    }

    public synchronized void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        if (length > value.length) grow(length);
        for (int i = count; i < length; i++) value[i] = 0;
        count = length;
    }

    public synchronized void setCharAt(int index, char c) {
        if (index < 0 || index >= count) throw badIndex(index);
        value[index] = c;
    }

    public synchronized int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public synchronized int codePointBefore(int index) {
        return Character.codePointBefore(this, index);
    }

    public synchronized int codePointCount(int start, int end) {
        return Character.codePointCount(this, start, end);
    }

    public synchronized int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public synchronized void getChars(int start, int end, char[] target, int at) {
        checkRange(start, end);
        if (at < 0 || at > target.length - (end - start))
            throw badSource(at, at + end - start, target.length);
        System.arraycopy(value, start, target, at, end - start);
    }

    public synchronized String substring(int start) {
        return substring(start, count);
    }

    public synchronized String substring(int start, int end) {
        checkRange(start, end);
        return new String(value, start, end - start);
    }

    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public int indexOf(String part) {
        return indexOf(part, 0);
    }

    public synchronized int indexOf(String part, int from) {
        return Chars.search(value, count, part.value, from);
    }

    public int lastIndexOf(String part) {
        return lastIndexOf(part, Integer.MAX_VALUE);
    }

    public synchronized int lastIndexOf(String part, int from) {
        return Chars.searchBack(value, count, part.value, from);
    }
}
