package java.nio;

public class FloatBuffer extends TypedBuffer implements Comparable<FloatBuffer> {
    /** Null unless the elements are in an array. */
    private final float[] elements;

    FloatBuffer(Object store, int offset, int capacity, int flags) {
        super(store, offset, capacity, flags);
        elements = store instanceof float[] ? (float[]) store : null;
    }

    public static FloatBuffer allocate(int capacity) {
        return wrap(new float[checkCapacity(capacity)]);
    }

    public static FloatBuffer wrap(float[] array) {
        return new FloatBuffer(array, 0, array.length, 0);
    }

    public static FloatBuffer wrap(float[] array, int start, int count) {
        return (FloatBuffer) wrap(array).narrow(start, count);
    }

    TypedBuffer over(Object store, int offset, int capacity, int flags) {
        return new FloatBuffer(store, offset, capacity, flags);
    }

    private float load(int at) {
        return elements != null ? elements[at] : bytes().getFloat(at * 4);
    }

    private FloatBuffer store(int at, float value) {
        if (elements != null) elements[at] = value;
        else bytes().putFloat(at * 4, value);
        return this;
    }

    void copy(int from, TypedBuffer target, int to) {
        ((FloatBuffer) target).store(to, load(from));
    }

    int compare(int at, TypedBuffer other, int otherAt) {
        float mine = load(at), theirs = ((FloatBuffer) other).load(otherAt);
        return mine == theirs ? 0 : Float.compare(mine, theirs);
    }

    int hashOf(int at) {
        return (int) load(at);
    }

    public final float[] array() {
        checkArray();
        return elements;
    }

    public FloatBuffer slice() {
        return slice(position, remaining());
    }

    public FloatBuffer slice(int index, int length) {
        return (FloatBuffer) part(index, length);
    }

    public FloatBuffer duplicate() {
        return (FloatBuffer) twin(flags);
    }

    public FloatBuffer asReadOnlyBuffer() {
        return (FloatBuffer) twin(flags | READ_ONLY);
    }

    public float get() {
        return load(take(1));
    }

    public float get(int index) {
        return load(readAt(index, 1));
    }

    public FloatBuffer get(float[] target) {
        return get(target, 0, target.length);
    }

    public FloatBuffer get(float[] target, int start, int count) {
        FloatBuffer range = wrap(target, start, count);
        move(take(count), range, start, count);
        return this;
    }

    public FloatBuffer get(int index, float[] target) {
        return get(index, target, 0, target.length);
    }

    public FloatBuffer get(int index, float[] target, int start, int count) {
        move(readAt(index, count), wrap(target, start, count), start, count);
        return this;
    }

    public FloatBuffer put(float value) {
        return store(give(1), value);
    }

    public FloatBuffer put(int index, float value) {
        return store(writeAt(index, 1), value);
    }

    public final FloatBuffer put(float[] source) {
        return put(source, 0, source.length);
    }

    public FloatBuffer put(float[] source, int start, int count) {
        checkWritable();
        return put(wrap(source, start, count));
    }

    public FloatBuffer put(int index, float[] source) {
        return put(index, source, 0, source.length);
    }

    public FloatBuffer put(int index, float[] source, int start, int count) {
        checkWritable();
        return put(index, wrap(source), start, count);
    }

    public FloatBuffer put(FloatBuffer source) {
        drain(source);
        return this;
    }

    public FloatBuffer put(int index, FloatBuffer source, int start, int count) {
        fill(index, source, start, count);
        return this;
    }

    public FloatBuffer compact() {
        moveToFront();
        return this;
    }

    public int mismatch(FloatBuffer other) {
        return firstDifference(other);
    }

    public int compareTo(FloatBuffer other) {
        return compareWith(other);
    }

    public String toString() {
        return describeAs("Float");
    }

    // Code that was compiled for Java 9 or later calls these by their narrower results.

    public FloatBuffer position(int to) {
        super.position(to);
        return this;
    }

    public FloatBuffer limit(int to) {
        super.limit(to);
        return this;
    }

    public FloatBuffer mark() {
        super.mark();
        return this;
    }

    public FloatBuffer reset() {
        super.reset();
        return this;
    }

    public FloatBuffer clear() {
        super.clear();
        return this;
    }

    public FloatBuffer flip() {
        super.flip();
        return this;
    }

    public FloatBuffer rewind() {
        super.rewind();
        return this;
    }
}
