package java.nio;

import java.io.IOException;
import wkheap.Bounds;

public class CharBuffer extends TypedBuffer implements Comparable<CharBuffer>, Appendable, CharSequence, Readable {
    /** Null unless the elements are in an array. */
    private final char[] elements;

    CharBuffer(Object store, int offset, int capacity, int flags) {
        super(store, offset, capacity, flags);
        elements = store instanceof char[] ? (char[]) store : null;
    }

    public static CharBuffer allocate(int capacity) {
        return wrap(new char[checkCapacity(capacity)]);
    }

    public static CharBuffer wrap(char[] array) {
        return new CharBuffer(array, 0, array.length, 0);
    }

    public static CharBuffer wrap(char[] array, int start, int count) {
        return (CharBuffer) wrap(array).narrow(start, count);
    }

    TypedBuffer over(Object store, int offset, int capacity, int flags) {
        return new CharBuffer(store, offset, capacity, flags);
    }

    private char load(int at) {
        if (elements != null) return elements[at];
        return (flags & VIEW) != 0 ? bytes().getChar(at * 2) : ((CharSequence) store).charAt(at);
    }

    private CharBuffer store(int at, char value) {
        if (elements != null) elements[at] = value;
        else bytes().putChar(at * 2, value);
        return this;
    }

    void copy(int from, TypedBuffer target, int to) {
        ((CharBuffer) target).store(to, load(from));
    }

    int compare(int at, TypedBuffer other, int otherAt) {
        return Character.compare(load(at), ((CharBuffer) other).load(otherAt));
    }

    int hashOf(int at) {
        return load(at);
    }

    public final char[] array() {
        checkArray();
        return elements;
    }

    public CharBuffer slice() {
        return slice(position, remaining());
    }

    public CharBuffer slice(int index, int length) {
        return (CharBuffer) part(index, length);
    }

    public CharBuffer duplicate() {
        return (CharBuffer) twin(flags);
    }

    public CharBuffer asReadOnlyBuffer() {
        return (CharBuffer) twin(flags | READ_ONLY);
    }

    public char get() {
        return load(take(1));
    }

    public char get(int index) {
        return load(readAt(index, 1));
    }

    public CharBuffer get(char[] target) {
        return get(target, 0, target.length);
    }

    public CharBuffer get(char[] target, int start, int count) {
        CharBuffer range = wrap(target, start, count);
        move(take(count), range, start, count);
        return this;
    }

    public CharBuffer get(int index, char[] target) {
        return get(index, target, 0, target.length);
    }

    public CharBuffer get(int index, char[] target, int start, int count) {
        move(readAt(index, count), wrap(target, start, count), start, count);
        return this;
    }

    public CharBuffer put(char value) {
        return store(give(1), value);
    }

    public CharBuffer put(int index, char value) {
        return store(writeAt(index, 1), value);
    }

    public final CharBuffer put(char[] source) {
        return put(source, 0, source.length);
    }

    public CharBuffer put(char[] source, int start, int count) {
        checkWritable();
        return put(wrap(source, start, count));
    }

    public CharBuffer put(int index, char[] source) {
        return put(index, source, 0, source.length);
    }

    public CharBuffer put(int index, char[] source, int start, int count) {
        checkWritable();
        return put(index, wrap(source), start, count);
    }

    public CharBuffer put(CharBuffer source) {
        drain(source);
        return this;
    }

    public CharBuffer put(int index, CharBuffer source, int start, int count) {
        fill(index, source, start, count);
        return this;
    }

    public CharBuffer compact() {
        moveToFront();
        return this;
    }

    public int mismatch(CharBuffer other) {
        return firstDifference(other);
    }

    public int compareTo(CharBuffer other) {
        return compareWith(other);
    }

    public String toString() {
        if (elements != null) return new String(elements, offset + position, remaining());
        char[] chars = new char[remaining()];
        get(position, chars);
        return new String(chars);
    }

    public static CharBuffer wrap(CharSequence text) {
        return new CharBuffer(text, 0, text.length(), READ_ONLY);
    }

    public static CharBuffer wrap(CharSequence text, int start, int end) {
        return (CharBuffer) wrap(text).narrow(start, end - start);
    }

    public CharBuffer put(String text, int start, int end) {
        if (elements != null) checkWritable();
        Bounds.slice(start, end - start, text.length());
        int at = give(end - start);
        if (elements != null) text.getChars(start, end, elements, at);
        else while (start < end) store(at++, text.charAt(start++));
        return this;
    }

    public final CharBuffer put(String text) {
        return put(text, 0, text.length());
    }

    public CharBuffer append(char c) {
        return put(c);
    }

    public CharBuffer append(CharSequence text) {
        return put(String.valueOf(text));
    }

    public CharBuffer append(CharSequence text, int start, int end) {
        return append((text == null ? "null" : text).subSequence(start, end));
    }

    public int read(CharBuffer target) throws IOException {
        if (!hasRemaining()) return -1;
        int count = Math.min(remaining(), target.remaining());
        if (count > 0) target.put(slice(position, count));
        position += count;
        return count;
    }

    public final int length() {
        return remaining();
    }

    public final boolean isEmpty() {
        return !hasRemaining();
    }

    public final char charAt(int index) {
        if (index < 0) throw Bounds.outside(index, remaining());
        return get(position + index);
    }

    public CharBuffer subSequence(int start, int end) {
        Bounds.slice(start, end - start, remaining());
        return (CharBuffer) duplicate().narrow(position + start, end - start);
    }

    // Code that was compiled for Java 9 or later calls these by their narrower results.

    public CharBuffer position(int to) {
        super.position(to);
        return this;
    }

    public CharBuffer limit(int to) {
        super.limit(to);
        return this;
    }

    public CharBuffer mark() {
        super.mark();
        return this;
    }

    public CharBuffer reset() {
        super.reset();
        return this;
    }

    public CharBuffer clear() {
        super.clear();
        return this;
    }

    public CharBuffer flip() {
        super.flip();
        return this;
    }

    public CharBuffer rewind() {
        super.rewind();
        return this;
    }
}
