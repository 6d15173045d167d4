package java.nio;

public class LongBuffer extends TypedBuffer implements Comparable<LongBuffer> {
    /** Null unless the elements are in an array. */
    private final long[] elements;

    LongBuffer(Object store, int offset, int capacity, int flags) {
        super(store, offset, capacity, flags);
        elements = store instanceof long[] ? (long[]) store : null;
    }

    public static LongBuffer allocate(int capacity) {
        return wrap(new long[checkCapacity(capacity)]);
    }

    public static LongBuffer wrap(long[] array) {
        return new LongBuffer(array, 0, array.length, 0);
    }

    public static LongBuffer wrap(long[] array, int start, int count) {
        return (LongBuffer) wrap(array).narrow(start, count);
    }

    TypedBuffer over(Object store, int offset, int capacity, int flags) {
        return new LongBuffer(store, offset, capacity, flags);
    }

    private long load(int at) {
        return elements != null ? elements[at] : bytes().getLong(at * 8);
    }

    private LongBuffer store(int at, long value) {
        if (elements != null) elements[at] = value;
        else bytes().putLong(at * 8, value);
        return this;
    }

    void copy(int from, TypedBuffer target, int to) {
        ((LongBuffer) target).store(to, load(from));
    }

    int compare(int at, TypedBuffer other, int otherAt) {
        return Long.compare(load(at), ((LongBuffer) other).load(otherAt));
    }

    int hashOf(int at) {
        return (int) load(at);
    }

    public final long[] array() {
        checkArray();
        return elements;
    }

    public LongBuffer slice() {
        return slice(position, remaining());
    }

    public LongBuffer slice(int index, int length) {
        return (LongBuffer) part(index, length);
    }

    public LongBuffer duplicate() {
        return (LongBuffer) twin(flags);
    }

    public LongBuffer asReadOnlyBuffer() {
        return (LongBuffer) twin(flags | READ_ONLY);
    }

    public long get() {
        return load(take(1));
    }

    public long get(int index) {
        return load(readAt(index, 1));
    }

    public LongBuffer get(long[] target) {
        return get(target, 0, target.length);
    }

    public LongBuffer get(long[] target, int start, int count) {
        LongBuffer range = wrap(target, start, count);
        move(take(count), range, start, count);
        return this;
    }

    public LongBuffer get(int index, long[] target) {
        return get(index, target, 0, target.length);
    }

    public LongBuffer get(int index, long[] target, int start, int count) {
        move(readAt(index, count), wrap(target, start, count), start, count);
        return this;
    }

    public LongBuffer put(long value) {
        return store(give(1), value);
    }

    public LongBuffer put(int index, long value) {
        return store(writeAt(index, 1), value);
    }

    public final LongBuffer put(long[] source) {
        return put(source, 0, source.length);
    }

    public LongBuffer put(long[] source, int start, int count) {
        checkWritable();
        return put(wrap(source, start, count));
    }

    public LongBuffer put(int index, long[] source) {
        return put(index, source, 0, source.length);
    }

    public LongBuffer put(int index, long[] source, int start, int count) {
        checkWritable();
        return put(index, wrap(source), start, count);
    }

    public LongBuffer put(LongBuffer source) {
        drain(source);
        return this;
    }

    public LongBuffer put(int index, LongBuffer source, int start, int count) {
        fill(index, source, start, count);
        return this;
    }

    public LongBuffer compact() {
        moveToFront();
        return this;
    }

    public int mismatch(LongBuffer other) {
        return firstDifference(other);
    }

    public int compareTo(LongBuffer other) {
        return compareWith(other);
    }

    public String toString() {
        return describeAs("Long");
    }

    // Code that was compiled for Java 9 or later calls these by their narrower results.

    public LongBuffer position(int to) {
        super.position(to);
        return this;
    }

    public LongBuffer limit(int to) {
        super.limit(to);
        return this;
    }

    public LongBuffer mark() {
        super.mark();
        return this;
    }

    public LongBuffer reset() {
        super.reset();
        return this;
    }

    public LongBuffer clear() {
        super.clear();
        return this;
    }

    public LongBuffer flip() {
        super.flip();
        return this;
    }

    public LongBuffer rewind() {
        super.rewind();
        return this;
    }
}
