package java.nio;

import wkheap.Bounds;

/** What the buffers share whose views of bytes cannot be flex arrays: all but ByteBuffer and IntBuffer. */
abstract class TypedBuffer extends Buffer {
    /** An array, a view's ByteBuffer or a CharSequence. The offset counts elements in each. */
    final Object store;

    TypedBuffer(Object store, int offset, int capacity, int flags) {
        super(offset, capacity, flags);
        this.store = store;
    }

    /** Another buffer of this type. */
    abstract TypedBuffer over(Object store, int offset, int capacity, int flags);

    // The next three take indexes in the store, and a buffer of the same type.

    abstract void copy(int from, TypedBuffer target, int to);

    abstract int compare(int at, TypedBuffer other, int otherAt);

    abstract int hashOf(int at);

    final ByteBuffer bytes() {
        return (ByteBuffer) store;
    }

    private boolean isArray() {
        return (flags & VIEW) == 0 && !(store instanceof CharSequence);
    }

    final void checkArray() {
        if (!isArray()) throw new UnsupportedOperationException();
        checkWritable();
    }

    public final boolean hasArray() {
        return isArray() && !isReadOnly();
    }

    public final int arrayOffset() {
        checkArray();
        return offset;
    }

    public boolean isDirect() {
        return (flags & VIEW) != 0 && bytes().isDirect();
    }

    public ByteOrder order() {
        return byteOrder();
    }

    final Buffer narrow(int start, int count) {
        Bounds.slice(start, count, capacity());
        return restart(start, start + count);
    }

    final TypedBuffer part(int index, int length) {
        Bounds.slice(index, length, limit);
        return over(store, offset + index, length, flags);
    }

    final TypedBuffer twin(int flags) {
        TypedBuffer twin = over(store, offset, capacity(), flags);
        twin.standAs(this);
        return twin;
    }

    final void move(int from, TypedBuffer target, int to, int count) {
        if (isArray() && target.isArray()) {
            System.arraycopy(store, from, target.store, to, count);
        } else if ((flags & target.flags & VIEW) != 0) {
            // The views may overlap, and in different orders.
            TypedBuffer spare = over(ByteBuffer.allocate(8 * count), 0, count, VIEW);
            for (int i = 0; i < count; i++) copy(from + i, spare, i);
            for (int i = 0; i < count; i++) spare.copy(i, target, to + i);
        } else {
            for (int i = 0; i < count; i++) copy(from + i, target, to + i);
        }
    }

    final void drain(TypedBuffer source) {
        checkWritable();
        if (source == this) throw new IllegalArgumentException("The source buffer is this buffer");
        int count = source.remaining(), to = give(count);
        source.move(source.take(count), this, to, count);
    }

    final void fill(int index, TypedBuffer source, int start, int count) {
        if (isArray()) checkWritable();
        Bounds.slice(start, count, source.limit);
        readAt(index, count);
        source.move(source.offset + start, this, writeAt(index, count), count);
    }

    final void moveToFront() {
        checkWritable();
        if (isArray()) move(offset + position, this, offset, remaining());
        else for (int i = 0; i < remaining(); i++) copy(offset + position + i, this, offset + i);
        restart(remaining(), capacity());
    }

    private int compareAt(int i, TypedBuffer other) {
        return compare(offset + position + i, other, other.offset + other.position + i);
    }

    final int firstDifference(TypedBuffer other) {
        int shared = Math.min(remaining(), other.remaining());
        for (int i = 0; i < shared; i++) {
            if (compareAt(i, other) != 0) return i;
        }
        return remaining() == other.remaining() ? -1 : shared;
    }

    final int compareWith(TypedBuffer other) {
        int i = firstDifference(other);
        if (i < 0 || i == remaining() || i == other.remaining()) return remaining() - other.remaining();
        return compareAt(i, other);
    }

    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && firstDifference((TypedBuffer) other) < 0;
    }

    public int hashCode() {
        int hash = 1;
        for (int i = offset + limit; i > offset + position; ) hash = hash * 31 + hashOf(--i);
        return hash;
    }

    final String describeAs(String type) {
        String kind = type + (isReadOnly() ? "BufferR" : "Buffer");
        boolean big = (flags & BIG_ENDIAN) != 0;
        if (isDirect()) return describe("Direct" + kind + (big ? "S" : "U"));
        return describe((flags & VIEW) != 0 ? "ByteBufferAs" + kind + (big ? "B" : "L") : "Heap" + kind);
    }
}
