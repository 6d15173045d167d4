package java.nio;

import wkheap.Bounds;

/** A range of an array, which may be a flex array, or of whatever else a TypedBuffer keeps its elements in. */
public abstract class Buffer {
    static final int READ_ONLY = 1, DIRECT = 2, BIG_ENDIAN = 4, VIEW = 8;
    private static final int NO_MARK = -1;

    /** The index in the array of the buffer's first element. */
    final int offset;
    private final int capacity;
    int flags;
    int position;
    int limit;
    private int mark = NO_MARK;

    Buffer(int offset, int capacity, int flags) {
        this.offset = offset;
        this.capacity = capacity;
        this.limit = capacity;
        this.flags = flags;
    }

    public final int capacity() {
        return capacity;
    }

    public final int position() {
        return position;
    }

    public Buffer position(int to) {
        if (to < 0 || to > limit) throw beyond("newPosition", to, "limit", limit);
        if (to < mark) mark = NO_MARK;
        position = to;
        return this;
    }

    public final int limit() {
        return limit;
    }

    public Buffer limit(int to) {
        if (to < 0 || to > capacity) throw beyond("newLimit", to, "capacity", capacity);
        if (to < mark) mark = NO_MARK;
        position = Math.min(position, to);
        limit = to;
        return this;
    }

    public Buffer mark() {
        mark = position;
        return this;
    }

    public Buffer reset() {
        if (mark == NO_MARK) throw new InvalidMarkException();
        position = mark;
        return this;
    }

    public Buffer clear() {
        return restart(0, capacity);
    }

    public Buffer flip() {
        return restart(0, position);
    }

    public Buffer rewind() {
        return restart(0, limit);
    }

    public final int remaining() {
        return limit - position;
    }

    public final boolean hasRemaining() {
        return position < limit;
    }

    public boolean isReadOnly() {
        return (flags & READ_ONLY) != 0;
    }

    public boolean hasArray() {
        return !isReadOnly();
    }

    public int arrayOffset() {
        checkWritable();
        return offset;
    }

    public abstract Object array();

    public abstract boolean isDirect();

    public abstract Buffer slice();

    public abstract Buffer slice(int index, int length);

    public abstract Buffer duplicate();

    final Buffer restart(int from, int to) {
        position = from;
        limit = to;
        mark = NO_MARK;
        return this;
    }

    final void standAs(Buffer other) {
        position = other.position;
        limit = other.limit;
        mark = other.mark;
    }

    final ByteOrder byteOrder() {
        return (flags & BIG_ENDIAN) != 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }

    final void checkWritable() {
        if ((flags & READ_ONLY) != 0) throw new ReadOnlyBufferException();
    }

    // Each of the next four checks an access to so many elements, and gives the first one's index in the array.

    final int take(int count) {
        if (count > limit - position) throw new BufferUnderflowException();
        return offset + (position += count) - count;
    }

    final int give(int count) {
        if ((flags & READ_ONLY) != 0) throw new ReadOnlyBufferException();
        if (count > limit - position) throw new BufferOverflowException();
        return offset + (position += count) - count;
    }

    final int readAt(int index, int count) {
        if (index < 0 || count > limit - index) throw new IndexOutOfBoundsException();
        return offset + index;
    }

    final int writeAt(int index, int count) {
        if ((flags & READ_ONLY) != 0) throw new ReadOnlyBufferException();
        if (index < 0 || count > limit - index) throw new IndexOutOfBoundsException();
        return offset + index;
    }

    // The bulk operations are the same for every type of element.

    final void read(Object elements, Object target, int targetLength, int start, int count) {
        Bounds.slice(start, count, targetLength);
        System.arraycopy(elements, take(count), target, start, count);
    }

    final void read(Object elements, int index, Object target, int targetLength, int start, int count) {
        Bounds.slice(start, count, targetLength);
        System.arraycopy(elements, readAt(index, count), target, start, count);
    }

    final void write(Object elements, Object source, int sourceLength, int start, int count) {
        checkWritable();
        Bounds.slice(start, count, sourceLength);
        System.arraycopy(source, start, elements, give(count), count);
    }

    final void write(Object elements, int index, Object source, int sourceLength, int start, int count) {
        checkWritable();
        Bounds.slice(start, count, sourceLength);
        System.arraycopy(source, start, elements, writeAt(index, count), count);
    }

    final void drain(Object elements, Buffer source, Object sourceElements) {
        checkWritable();
        if (source == this) throw new IllegalArgumentException("The source buffer is this buffer");
        int count = source.remaining(), to = give(count);
        System.arraycopy(sourceElements, source.take(count), elements, to, count);
    }

    final void moveToFront(Object elements) {
        checkWritable();
        System.arraycopy(elements, offset + position, elements, offset, remaining());
        restart(remaining(), capacity);
    }

    /** Programs print buffers, so `kind` is the name of the class that the JDK would have used. */
    final String describe(String kind) {
        return "java.nio." + kind + "[pos=" + position + " lim=" + limit + " cap=" + capacity + "]";
    }

    static int checkCapacity(int capacity) {
        if (capacity < 0) throw beyond("capacity", capacity, "", 0);
        return capacity;
    }

    private static IllegalArgumentException beyond(String name, int value, String bound, int most) {
        return new IllegalArgumentException(
                value < 0
                        ? name + " < 0: (" + value + " < 0)"
                        : name + " > " + bound + ": (" + value + " > " + most + ")");
    }
}
