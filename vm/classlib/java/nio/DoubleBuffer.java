package java.nio;

public class DoubleBuffer extends TypedBuffer implements Comparable<DoubleBuffer> {
    /** Null unless the elements are in an array. */
    private final double[] elements;

    DoubleBuffer(Object store, int offset, int capacity, int flags) {
        super(store, offset, capacity, flags);
        elements = store instanceof double[] ? (double[]) store : null;
    }

    public static DoubleBuffer allocate(int capacity) {
        return wrap(new double[checkCapacity(capacity)]);
    }

    public static DoubleBuffer wrap(double[] array) {
        return new DoubleBuffer(array, 0, array.length, 0);
    }

    public static DoubleBuffer wrap(double[] array, int start, int count) {
        return (DoubleBuffer) wrap(array).narrow(start, count);
    }

    TypedBuffer over(Object store, int offset, int capacity, int flags) {
        return new DoubleBuffer(store, offset, capacity, flags);
    }

    private double load(int at) {
        return elements != null ? elements[at] : bytes().getDouble(at * 8);
    }

    private DoubleBuffer store(int at, double value) {
        if (elements != null) elements[at] = value;
        else bytes().putDouble(at * 8, value);
        return this;
    }

    void copy(int from, TypedBuffer target, int to) {
        ((DoubleBuffer) target).store(to, load(from));
    }

    int compare(int at, TypedBuffer other, int otherAt) {
        double mine = load(at), theirs = ((DoubleBuffer) other).load(otherAt);
        return mine == theirs ? 0 : Double.compare(mine, theirs);
    }

    int hashOf(int at) {
        return (int) load(at);
    }

    public final double[] array() {
        checkArray();
        return elements;
    }

    public DoubleBuffer slice() {
        return slice(position, remaining());
    }

    public DoubleBuffer slice(int index, int length) {
        return (DoubleBuffer) part(index, length);
    }

    public DoubleBuffer duplicate() {
        return (DoubleBuffer) twin(flags);
    }

    public DoubleBuffer asReadOnlyBuffer() {
        return (DoubleBuffer) twin(flags | READ_ONLY);
    }

    public double get() {
        return load(take(1));
    }

    public double get(int index) {
        return load(readAt(index, 1));
    }

    public DoubleBuffer get(double[] target) {
        return get(target, 0, target.length);
    }

    public DoubleBuffer get(double[] target, int start, int count) {
        DoubleBuffer range = wrap(target, start, count);
        move(take(count), range, start, count);
        return this;
    }

    public DoubleBuffer get(int index, double[] target) {
        return get(index, target, 0, target.length);
    }

    public DoubleBuffer get(int index, double[] target, int start, int count) {
        move(readAt(index, count), wrap(target, start, count), start, count);
        return this;
    }

    public DoubleBuffer put(double value) {
        return store(give(1), value);
    }

    public DoubleBuffer put(int index, double value) {
        return store(writeAt(index, 1), value);
    }

    public final DoubleBuffer put(double[] source) {
        return put(source, 0, source.length);
    }

    public DoubleBuffer put(double[] source, int start, int count) {
        checkWritable();
        return put(wrap(source, start, count));
    }

    public DoubleBuffer put(int index, double[] source) {
        return put(index, source, 0, source.length);
    }

    public DoubleBuffer put(int index, double[] source, int start, int count) {
        checkWritable();
        return put(index, wrap(source), start, count);
    }

    public DoubleBuffer put(DoubleBuffer source) {
        drain(source);
        return this;
    }

    public DoubleBuffer put(int index, DoubleBuffer source, int start, int count) {
        fill(index, source, start, count);
        return this;
    }

    public DoubleBuffer compact() {
        moveToFront();
        return this;
    }

    public int mismatch(DoubleBuffer other) {
        return firstDifference(other);
    }

    public int compareTo(DoubleBuffer other) {
        return compareWith(other);
    }

    public String toString() {
        return describeAs("Double");
    }

    // Code that was compiled for Java 9 or later calls these by their narrower results.

    public DoubleBuffer position(int to) {
        super.position(to);
        return this;
    }

    public DoubleBuffer limit(int to) {
        super.limit(to);
        return this;
    }

    public DoubleBuffer mark() {
        super.mark();
        return this;
    }

    public DoubleBuffer reset() {
        super.reset();
        return this;
    }

    public DoubleBuffer clear() {
        super.clear();
        return this;
    }

    public DoubleBuffer flip() {
        super.flip();
        return this;
    }

    public DoubleBuffer rewind() {
        super.rewind();
        return this;
    }
}
