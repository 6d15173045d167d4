package jdk.internal.misc;

import java.lang.reflect.Field;
import wkheap.Lacking;

/**
 * Fields and elements by offset, for the JDK's code, which is trusted to use the right type. There is no raw memory.
 * Threads do not switch inside a native, so each is atomic. The rarer variants are borrowed, and call these.
 */
public final class Unsafe {
    /** An element's offset is this plus its place in bytes, in either layout. */
    static final int ELEMENTS = 16;

    public static final int ADDRESS_SIZE = 4;
    public static final int INVALID_FIELD_OFFSET = -1;

    public static final int ARRAY_OBJECT_BASE_OFFSET = ELEMENTS;
    public static final int ARRAY_BOOLEAN_BASE_OFFSET = ELEMENTS;
    public static final int ARRAY_BYTE_BASE_OFFSET = ELEMENTS;
    public static final int ARRAY_CHAR_BASE_OFFSET = ELEMENTS;
    public static final int ARRAY_SHORT_BASE_OFFSET = ELEMENTS;
    public static final int ARRAY_INT_BASE_OFFSET = ELEMENTS;
    public static final int ARRAY_LONG_BASE_OFFSET = ELEMENTS;
    public static final int ARRAY_FLOAT_BASE_OFFSET = ELEMENTS;
    public static final int ARRAY_DOUBLE_BASE_OFFSET = ELEMENTS;

    public static final int ARRAY_OBJECT_INDEX_SCALE = 4;
    public static final int ARRAY_BOOLEAN_INDEX_SCALE = 1;
    public static final int ARRAY_BYTE_INDEX_SCALE = 1;
    public static final int ARRAY_CHAR_INDEX_SCALE = 2;
    public static final int ARRAY_SHORT_INDEX_SCALE = 2;
    public static final int ARRAY_INT_INDEX_SCALE = 4;
    public static final int ARRAY_LONG_INDEX_SCALE = 8;
    public static final int ARRAY_FLOAT_INDEX_SCALE = 4;
    public static final int ARRAY_DOUBLE_INDEX_SCALE = 8;

    private static final Unsafe INSTANCE = new Unsafe();

    private Unsafe() {}

    public static Unsafe getUnsafe() {
        return INSTANCE;
    }

    /** Of a field that the class declares, static or not. A null type matches any. */
    private static native long offsetOf(Class<?> owner, String name, Class<?> type);

    public long objectFieldOffset(Class<?> owner, String name) {
        // One list holds both kinds of thread-local value, and ForkJoinPool only ever clears it.
        boolean isLocals = owner == Thread.class && name.endsWith("hreadLocals");
        long offset = offsetOf(owner, isLocals ? "locals" : name, null);
        if (offset == INVALID_FIELD_OFFSET) throw new Lacking("the field " + owner.getName() + '.' + name);
        return offset;
    }

    public long objectFieldOffset(Field field) {
        return offsetOf(field.getDeclaringClass(), field.getName(), field.getType());
    }

    public long staticFieldOffset(Field field) {
        return objectFieldOffset(field);
    }

    public Object staticFieldBase(Field field) {
        return field.getDeclaringClass();
    }

    public int arrayBaseOffset(Class<?> arrayType) {
        return ELEMENTS;
    }

    public native int arrayIndexScale(Class<?> arrayType);
    public native void ensureClassInitialized(Class<?> type);
    public native boolean shouldBeInitialized(Class<?> type);
    public native Object allocateInstance(Class<?> type) throws InstantiationException;
    public native void copyMemory(Object source, long sourceOffset, Object target, long targetOffset, long bytes);
    public native void setMemory(Object array, long offset, long bytes, byte value);
    /** The time is in milliseconds since 1970 if it is absolute, and otherwise in nanoseconds, with 0 for no limit. */
    public native void park(boolean isAbsolute, long time);
    public native void unpark(Object thread);

    public native Object getReference(Object holder, long offset);
    public native void putReference(Object holder, long offset, Object value);
    public native Object getReferenceVolatile(Object holder, long offset);
    public native void putReferenceVolatile(Object holder, long offset, Object value);
    public native Object getReferenceAcquire(Object holder, long offset);
    public native Object getReferenceOpaque(Object holder, long offset);
    public native void putReferenceRelease(Object holder, long offset, Object value);
    public native void putReferenceOpaque(Object holder, long offset, Object value);
    public native boolean weakCompareAndSetReference(Object holder, long offset, Object expected, Object value);
    public native Object getAndSetReference(Object holder, long offset, Object value);
    public native boolean compareAndSetReference(Object holder, long offset, Object expected, Object value);
    public native Object compareAndExchangeReference(Object holder, long offset, Object expected, Object value);

    public native boolean getBoolean(Object holder, long offset);
    public native void putBoolean(Object holder, long offset, boolean value);
    public native boolean getBooleanVolatile(Object holder, long offset);
    public native void putBooleanVolatile(Object holder, long offset, boolean value);
    public native boolean compareAndSetBoolean(Object holder, long offset, boolean expected, boolean value);
    public native boolean compareAndExchangeBoolean(Object holder, long offset, boolean expected, boolean value);

    public native byte getByte(Object holder, long offset);
    public native void putByte(Object holder, long offset, byte value);
    public native byte getByteVolatile(Object holder, long offset);
    public native void putByteVolatile(Object holder, long offset, byte value);
    public native boolean compareAndSetByte(Object holder, long offset, byte expected, byte value);
    public native byte compareAndExchangeByte(Object holder, long offset, byte expected, byte value);

    public native char getChar(Object holder, long offset);
    public native void putChar(Object holder, long offset, char value);
    public native char getCharVolatile(Object holder, long offset);
    public native void putCharVolatile(Object holder, long offset, char value);
    public native boolean compareAndSetChar(Object holder, long offset, char expected, char value);
    public native char compareAndExchangeChar(Object holder, long offset, char expected, char value);
    public native char getCharUnaligned(Object holder, long offset);
    public native void putCharUnaligned(Object holder, long offset, char value);
    public native char getCharUnaligned(Object holder, long offset, boolean bigEndian);
    public native void putCharUnaligned(Object holder, long offset, char value, boolean bigEndian);

    public native short getShort(Object holder, long offset);
    public native void putShort(Object holder, long offset, short value);
    public native short getShortVolatile(Object holder, long offset);
    public native void putShortVolatile(Object holder, long offset, short value);
    public native boolean compareAndSetShort(Object holder, long offset, short expected, short value);
    public native short compareAndExchangeShort(Object holder, long offset, short expected, short value);
    public native short getShortUnaligned(Object holder, long offset);
    public native void putShortUnaligned(Object holder, long offset, short value);
    public native short getShortUnaligned(Object holder, long offset, boolean bigEndian);
    public native void putShortUnaligned(Object holder, long offset, short value, boolean bigEndian);

    public native int getInt(Object holder, long offset);
    public native void putInt(Object holder, long offset, int value);
    public native int getIntVolatile(Object holder, long offset);
    public native void putIntVolatile(Object holder, long offset, int value);
    public native int getIntAcquire(Object holder, long offset);
    public native int getIntOpaque(Object holder, long offset);
    public native void putIntRelease(Object holder, long offset, int value);
    public native void putIntOpaque(Object holder, long offset, int value);
    public native boolean weakCompareAndSetInt(Object holder, long offset, int expected, int value);
    public native int getAndSetInt(Object holder, long offset, int value);
    public native boolean compareAndSetInt(Object holder, long offset, int expected, int value);
    public native int compareAndExchangeInt(Object holder, long offset, int expected, int value);
    public native int getAndAddInt(Object holder, long offset, int operand);
    public native int getAndBitwiseOrInt(Object holder, long offset, int operand);
    public native int getAndBitwiseAndInt(Object holder, long offset, int operand);
    public native int getAndBitwiseXorInt(Object holder, long offset, int operand);
    public native int getIntUnaligned(Object holder, long offset);
    public native void putIntUnaligned(Object holder, long offset, int value);
    public native int getIntUnaligned(Object holder, long offset, boolean bigEndian);
    public native void putIntUnaligned(Object holder, long offset, int value, boolean bigEndian);

    public native long getLong(Object holder, long offset);
    public native void putLong(Object holder, long offset, long value);
    public native long getLongVolatile(Object holder, long offset);
    public native void putLongVolatile(Object holder, long offset, long value);
    public native long getLongAcquire(Object holder, long offset);
    public native long getLongOpaque(Object holder, long offset);
    public native void putLongRelease(Object holder, long offset, long value);
    public native void putLongOpaque(Object holder, long offset, long value);
    public native boolean weakCompareAndSetLong(Object holder, long offset, long expected, long value);
    public native long getAndSetLong(Object holder, long offset, long value);
    public native boolean compareAndSetLong(Object holder, long offset, long expected, long value);
    public native long compareAndExchangeLong(Object holder, long offset, long expected, long value);
    public native long getAndAddLong(Object holder, long offset, long operand);
    public native long getAndBitwiseOrLong(Object holder, long offset, long operand);
    public native long getAndBitwiseAndLong(Object holder, long offset, long operand);
    public native long getAndBitwiseXorLong(Object holder, long offset, long operand);
    public native long getLongUnaligned(Object holder, long offset);
    public native void putLongUnaligned(Object holder, long offset, long value);
    public native long getLongUnaligned(Object holder, long offset, boolean bigEndian);
    public native void putLongUnaligned(Object holder, long offset, long value, boolean bigEndian);

    public native float getFloat(Object holder, long offset);
    public native void putFloat(Object holder, long offset, float value);
    public native float getFloatVolatile(Object holder, long offset);
    public native void putFloatVolatile(Object holder, long offset, float value);
    public native float getFloatUnaligned(Object holder, long offset, boolean bigEndian);
    public native void putFloatUnaligned(Object holder, long offset, float value, boolean bigEndian);

    public native double getDouble(Object holder, long offset);
    public native void putDouble(Object holder, long offset, double value);
    public native double getDoubleVolatile(Object holder, long offset);
    public native void putDoubleVolatile(Object holder, long offset, double value);
    public native double getDoubleUnaligned(Object holder, long offset, boolean bigEndian);
    public native void putDoubleUnaligned(Object holder, long offset, double value, boolean bigEndian);

    public <T extends Throwable> void throwException(Throwable thrown) throws T {
        throw (T) thrown;
    }

    public long allocateMemory(long bytes) {
        throw new Lacking("memory outside the heap");
    }

    public int addressSize() {
        return ADDRESS_SIZE;
    }

    public int pageSize() {
        return 4096;
    }

    public boolean isBigEndian() {
        return false;
    }

    public boolean unalignedAccess() {
        return true;
    }

    public void loadFence() {}

    public void storeFence() {}

    public void fullFence() {}

    public void loadLoadFence() {}

    public void storeStoreFence() {}
}
