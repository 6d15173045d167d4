package java.nio;

import wkheap.Bounds;
import wkheap.flex.FlexArrays;

/** A new one is big-endian, and so is each slice and duplicate, whatever the order of its parent. */
public class ByteBuffer extends Buffer implements Comparable<ByteBuffer> {
    private final byte[] bytes;

    private ByteBuffer(byte[] bytes, int offset, int capacity, int flags) {
        super(offset, capacity, flags);
        this.bytes = bytes;
    }

    public static ByteBuffer allocate(int capacity) {
        return wrap(new byte[checkCapacity(capacity)]);
    }

    /** On the heap like any other, so that a program cannot leave its budget unless the user maps memory. */
    public static ByteBuffer allocateDirect(int capacity) {
        ByteBuffer buffer = allocate(capacity);
        buffer.flags |= DIRECT;
        return buffer;
    }

    public static ByteBuffer wrap(byte[] array) {
        return new ByteBuffer(array, 0, array.length, BIG_ENDIAN);
    }

    public static ByteBuffer wrap(byte[] array, int start, int count) {
        Bounds.slice(start, count, array.length);
        ByteBuffer buffer = wrap(array);
        buffer.restart(start, start + count);
        return buffer;
    }

    public final byte[] array() {
        checkWritable();
        return bytes;
    }

    public boolean isDirect() {
        return (flags & DIRECT) != 0 || FlexArrays.isOutside(bytes);
    }

    public ByteBuffer slice() {
        return slice(position, remaining());
    }

    public ByteBuffer slice(int index, int length) {
        Bounds.slice(index, length, limit);
        return new ByteBuffer(bytes, offset + index, length, flags | BIG_ENDIAN);
    }

    public ByteBuffer duplicate() {
        ByteBuffer twin = new ByteBuffer(bytes, offset, capacity(), flags | BIG_ENDIAN);
        twin.standAs(this);
        return twin;
    }

    public ByteBuffer asReadOnlyBuffer() {
        ByteBuffer twin = duplicate();
        twin.flags |= READ_ONLY;
        return twin;
    }

    public byte get() {
        return bytes[take(1)];
    }

    public byte get(int index) {
        return bytes[readAt(index, 1)];
    }

    public ByteBuffer get(byte[] target) {
        return get(target, 0, target.length);
    }

    public ByteBuffer get(byte[] target, int start, int count) {
        read(bytes, target, target.length, start, count);
        return this;
    }

    public ByteBuffer get(int index, byte[] target) {
        return get(index, target, 0, target.length);
    }

    public ByteBuffer get(int index, byte[] target, int start, int count) {
        read(bytes, index, target, target.length, start, count);
        return this;
    }

    public ByteBuffer put(byte value) {
        bytes[give(1)] = value;
        return this;
    }

    public ByteBuffer put(int index, byte value) {
        bytes[writeAt(index, 1)] = value;
        return this;
    }

    public final ByteBuffer put(byte[] source) {
        return put(source, 0, source.length);
    }

    public ByteBuffer put(byte[] source, int start, int count) {
        write(bytes, source, source.length, start, count);
        return this;
    }

    public ByteBuffer put(int index, byte[] source) {
        return put(index, source, 0, source.length);
    }

    public ByteBuffer put(int index, byte[] source, int start, int count) {
        write(bytes, index, source, source.length, start, count);
        return this;
    }

    public ByteBuffer put(ByteBuffer source) {
        drain(bytes, source, source.bytes);
        return this;
    }

    public ByteBuffer put(int index, ByteBuffer source, int start, int count) {
        checkWritable();
        Bounds.slice(start, count, source.limit);
        System.arraycopy(source.bytes, source.offset + start, bytes, writeAt(index, count), count);
        return this;
    }

    public ByteBuffer compact() {
        moveToFront(bytes);
        return this;
    }

    public int mismatch(ByteBuffer other) {
        int shared = Math.min(remaining(), other.remaining());
        int mine = offset + position, theirs = other.offset + other.position;
        for (int i = 0; i < shared; i++) {
            if (bytes[mine + i] != other.bytes[theirs + i]) return i;
        }
        return remaining() == other.remaining() ? -1 : shared;
    }

    public int compareTo(ByteBuffer other) {
        int i = mismatch(other);
        if (i < 0 || i == remaining() || i == other.remaining()) return remaining() - other.remaining();
        return Byte.compare(get(position + i), other.get(other.position + i));
    }

    public boolean equals(Object other) {
        return other instanceof ByteBuffer && mismatch((ByteBuffer) other) < 0;
    }

    public int hashCode() {
        int hash = 1;
        for (int i = offset + limit; i > offset + position; ) hash = hash * 31 + bytes[--i];
        return hash;
    }

    public String toString() {
        return describe((isDirect() ? "DirectByteBuffer" : "HeapByteBuffer") + (isReadOnly() ? "R" : ""));
    }

    public final ByteOrder order() {
        return byteOrder();
    }

    public final ByteBuffer order(ByteOrder order) {
        flags = order == ByteOrder.BIG_ENDIAN ? flags | BIG_ENDIAN : flags & ~BIG_ENDIAN;
        return this;
    }

    /** Its array is a flex array over the remaining bytes, in the order that this buffer has now. */
    public IntBuffer asIntBuffer() {
        int[] ints = FlexArrays.ints(bytes, offset + position, remaining() >> 2, order());
        return new IntBuffer(ints, 0, ints.length, flags | VIEW);
    }

    public CharBuffer asCharBuffer() {
        return new CharBuffer(slice().order(order()), 0, remaining() / 2, flags | VIEW);
    }

    public ShortBuffer asShortBuffer() {
        return new ShortBuffer(slice().order(order()), 0, remaining() / 2, flags | VIEW);
    }

    public LongBuffer asLongBuffer() {
        return new LongBuffer(slice().order(order()), 0, remaining() / 8, flags | VIEW);
    }

    public FloatBuffer asFloatBuffer() {
        return new FloatBuffer(slice().order(order()), 0, remaining() / 4, flags | VIEW);
    }

    public DoubleBuffer asDoubleBuffer() {
        return new DoubleBuffer(slice().order(order()), 0, remaining() / 8, flags | VIEW);
    }

    /** An array's first element counts as aligned to any size. */
    public final int alignmentOffset(int index, int unitSize) {
        if (index < 0) throw new IllegalArgumentException("Index less than zero: " + index);
        if (unitSize < 1 || Integer.bitCount(unitSize) != 1)
            throw new IllegalArgumentException("Unit size not a power of two: " + unitSize);
        if (unitSize > 8 && !isDirect())
            throw new UnsupportedOperationException("Unit size unsupported for non-direct buffers: " + unitSize);
        return offset + index & unitSize - 1;
    }

    public final ByteBuffer alignedSlice(int unitSize) {
        int start = position + (-alignmentOffset(position, unitSize) & unitSize - 1);
        int end = limit - alignmentOffset(limit, unitSize);
        return start > limit || end < position ? slice(position, 0) : slice(start, end - start);
    }

    public char getChar() {
        return (char) intAt(take(2), 2);
    }

    public char getChar(int index) {
        return (char) intAt(readAt(index, 2), 2);
    }

    public ByteBuffer putChar(char value) {
        return setInt(give(2), 2, value);
    }

    public ByteBuffer putChar(int index, char value) {
        return setInt(writeAt(index, 2), 2, value);
    }

    public short getShort() {
        return (short) intAt(take(2), 2);
    }

    public short getShort(int index) {
        return (short) intAt(readAt(index, 2), 2);
    }

    public ByteBuffer putShort(short value) {
        return setInt(give(2), 2, value);
    }

    public ByteBuffer putShort(int index, short value) {
        return setInt(writeAt(index, 2), 2, value);
    }

    public int getInt() {
        return intAt(take(4), 4);
    }

    public int getInt(int index) {
        return intAt(readAt(index, 4), 4);
    }

    public ByteBuffer putInt(int value) {
        return setInt(give(4), 4, value);
    }

    public ByteBuffer putInt(int index, int value) {
        return setInt(writeAt(index, 4), 4, value);
    }

    public long getLong() {
        return longAt(take(8));
    }

    public long getLong(int index) {
        return longAt(readAt(index, 8));
    }

    public ByteBuffer putLong(long value) {
        return setLong(give(8), value);
    }

    public ByteBuffer putLong(int index, long value) {
        return setLong(writeAt(index, 8), value);
    }

    public float getFloat() {
        return Float.intBitsToFloat(getInt());
    }

    public float getFloat(int index) {
        return Float.intBitsToFloat(getInt(index));
    }

    public ByteBuffer putFloat(float value) {
        return putInt(Float.floatToRawIntBits(value));
    }

    public ByteBuffer putFloat(int index, float value) {
        return putInt(index, Float.floatToRawIntBits(value));
    }

    public double getDouble() {
        return Double.longBitsToDouble(getLong());
    }

    public double getDouble(int index) {
        return Double.longBitsToDouble(getLong(index));
    }

    public ByteBuffer putDouble(double value) {
        return putLong(Double.doubleToRawLongBits(value));
    }

    public ByteBuffer putDouble(int index, double value) {
        return putLong(index, Double.doubleToRawLongBits(value));
    }

    private int intAt(int at, int size) {
        int value = 0, end = at + size;
        if ((flags & BIG_ENDIAN) != 0) {
            while (at < end) value = value << 8 | bytes[at++] & 0xFF;
        } else {
            while (at < end) value = value << 8 | bytes[--end] & 0xFF;
        }
        return value;
    }

    private ByteBuffer setInt(int at, int size, int value) {
        int end = at + size;
        if ((flags & BIG_ENDIAN) != 0) {
            for (; at < end; value >>= 8) bytes[--end] = (byte) value;
        } else {
            for (; at < end; value >>= 8) bytes[at++] = (byte) value;
        }
        return this;
    }

    private int lowHalf() {
        return (flags & BIG_ENDIAN) != 0 ? 4 : 0;
    }

    private long longAt(int at) {
        int low = lowHalf();
        return (long) intAt(at + 4 - low, 4) << 32 | intAt(at + low, 4) & 0xFFFFFFFFL;
    }

    private ByteBuffer setLong(int at, long value) {
        int low = lowHalf();
        return setInt(at + low, 4, (int) value).setInt(at + 4 - low, 4, (int) (value >> 32));
    }

    // Code that was compiled for Java 9 or later calls these by their narrower results.

    public ByteBuffer position(int to) {
        super.position(to);
        return this;
    }

    public ByteBuffer limit(int to) {
        super.limit(to);
        return this;
    }

    public ByteBuffer mark() {
        super.mark();
        return this;
    }

    public ByteBuffer reset() {
        super.reset();
        return this;
    }

    public ByteBuffer clear() {
        super.clear();
        return this;
    }

    public ByteBuffer flip() {
        super.flip();
        return this;
    }

    public ByteBuffer rewind() {
        super.rewind();
        return this;
    }
}
