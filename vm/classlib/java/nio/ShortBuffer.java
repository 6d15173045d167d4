package java.nio;

public class ShortBuffer extends TypedBuffer implements Comparable<ShortBuffer> {
    /** Null unless the elements are in an array. */
    private final short[] elements;

    ShortBuffer(Object store, int offset, int capacity, int flags) {
        super(store, offset, capacity, flags);
        elements = store instanceof short[] ? (short[]) store : null;
    }

    public static ShortBuffer allocate(int capacity) {
        return wrap(new short[checkCapacity(capacity)]);
    }

    public static ShortBuffer wrap(short[] array) {
        return new ShortBuffer(array, 0, array.length, 0);
    }

    public static ShortBuffer wrap(short[] array, int start, int count) {
        return (ShortBuffer) wrap(array).narrow(start, count);
    }

    TypedBuffer over(Object store, int offset, int capacity, int flags) {
        return new ShortBuffer(store, offset, capacity, flags);
    }

    private short load(int at) {
        return elements != null ? elements[at] : bytes().getShort(at * 2);
    }

    private ShortBuffer store(int at, short value) {
        if (elements != null) elements[at] = value;
        else bytes().putShort(at * 2, value);
        return this;
    }

    void copy(int from, TypedBuffer target, int to) {
        ((ShortBuffer) target).store(to, load(from));
    }

    int compare(int at, TypedBuffer other, int otherAt) {
        return Short.compare(load(at), ((ShortBuffer) other).load(otherAt));
    }

    int hashOf(int at) {
        return load(at);
    }

    public final short[] array() {
        checkArray();
        return elements;
    }

    public ShortBuffer slice() {
        return slice(position, remaining());
    }

    public ShortBuffer slice(int index, int length) {
        return (ShortBuffer) part(index, length);
    }

    public ShortBuffer duplicate() {
        return (ShortBuffer) twin(flags);
    }

    public ShortBuffer asReadOnlyBuffer() {
        return (ShortBuffer) twin(flags | READ_ONLY);
    }

    public short get() {
        return load(take(1));
    }

    public short get(int index) {
        return load(readAt(index, 1));
    }

    public ShortBuffer get(short[] target) {
        return get(target, 0, target.length);
    }

    public ShortBuffer get(short[] target, int start, int count) {
        ShortBuffer range = wrap(target, start, count);
        move(take(count), range, start, count);
        return this;
    }

    public ShortBuffer get(int index, short[] target) {
        return get(index, target, 0, target.length);
    }

    public ShortBuffer get(int index, short[] target, int start, int count) {
        move(readAt(index, count), wrap(target, start, count), start, count);
        return this;
    }

    public ShortBuffer put(short value) {
        return store(give(1), value);
    }

    public ShortBuffer put(int index, short value) {
        return store(writeAt(index, 1), value);
    }

    public final ShortBuffer put(short[] source) {
        return put(source, 0, source.length);
    }

    public ShortBuffer put(short[] source, int start, int count) {
        checkWritable();
        return put(wrap(source, start, count));
    }

    public ShortBuffer put(int index, short[] source) {
        return put(index, source, 0, source.length);
    }

    public ShortBuffer put(int index, short[] source, int start, int count) {
        checkWritable();
        return put(index, wrap(source), start, count);
    }

    public ShortBuffer put(ShortBuffer source) {
        drain(source);
        return this;
    }

    public ShortBuffer put(int index, ShortBuffer source, int start, int count) {
        fill(index, source, start, count);
        return this;
    }

    public ShortBuffer compact() {
        moveToFront();
        return this;
    }

    public int mismatch(ShortBuffer other) {
        return firstDifference(other);
    }

    public int compareTo(ShortBuffer other) {
        return compareWith(other);
    }

    public String toString() {
        return describeAs("Short");
    }

    // Code that was compiled for Java 9 or later calls these by their narrower results.

    public ShortBuffer position(int to) {
        super.position(to);
        return this;
    }

    public ShortBuffer limit(int to) {
        super.limit(to);
        return this;
    }

    public ShortBuffer mark() {
        super.mark();
        return this;
    }

    public ShortBuffer reset() {
        super.reset();
        return this;
    }

    public ShortBuffer clear() {
        super.clear();
        return this;
    }

    public ShortBuffer flip() {
        super.flip();
        return this;
    }

    public ShortBuffer rewind() {
        super.rewind();
        return this;
    }
}
