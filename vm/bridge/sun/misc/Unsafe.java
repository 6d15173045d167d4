package sun.misc;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import wkheap.Lacking;

/**
 * Unlike the JDK's, it checks every access. It reaches the elements of arrays, and the fields of a program's classes
 * by their own types. A field's offset is only its number here, so there is no arithmetic on it.
 */
public final class Unsafe {
    private static final Unsafe theUnsafe = new Unsafe();
    private static final jdk.internal.misc.Unsafe RAW = jdk.internal.misc.Unsafe.getUnsafe();
    private static final List<Field> FIELDS = new ArrayList<>();
    private static final List<Long> OFFSETS = new ArrayList<>();
    private static final long FIRST_FIELD = 1 << 30;
    private static final int FIELD_STEP = 8;

    public static final int ADDRESS_SIZE = 4;
    public static final int INVALID_FIELD_OFFSET = -1;
    public static final int ARRAY_BOOLEAN_BASE_OFFSET = jdk.internal.misc.Unsafe.ARRAY_BOOLEAN_BASE_OFFSET;
    public static final int ARRAY_BOOLEAN_INDEX_SCALE = jdk.internal.misc.Unsafe.ARRAY_BOOLEAN_INDEX_SCALE;
    public static final int ARRAY_BYTE_BASE_OFFSET = jdk.internal.misc.Unsafe.ARRAY_BYTE_BASE_OFFSET;
    public static final int ARRAY_BYTE_INDEX_SCALE = jdk.internal.misc.Unsafe.ARRAY_BYTE_INDEX_SCALE;
    public static final int ARRAY_CHAR_BASE_OFFSET = jdk.internal.misc.Unsafe.ARRAY_CHAR_BASE_OFFSET;
    public static final int ARRAY_CHAR_INDEX_SCALE = jdk.internal.misc.Unsafe.ARRAY_CHAR_INDEX_SCALE;
    public static final int ARRAY_SHORT_BASE_OFFSET = jdk.internal.misc.Unsafe.ARRAY_SHORT_BASE_OFFSET;
    public static final int ARRAY_SHORT_INDEX_SCALE = jdk.internal.misc.Unsafe.ARRAY_SHORT_INDEX_SCALE;
    public static final int ARRAY_INT_BASE_OFFSET = jdk.internal.misc.Unsafe.ARRAY_INT_BASE_OFFSET;
    public static final int ARRAY_INT_INDEX_SCALE = jdk.internal.misc.Unsafe.ARRAY_INT_INDEX_SCALE;
    public static final int ARRAY_LONG_BASE_OFFSET = jdk.internal.misc.Unsafe.ARRAY_LONG_BASE_OFFSET;
    public static final int ARRAY_LONG_INDEX_SCALE = jdk.internal.misc.Unsafe.ARRAY_LONG_INDEX_SCALE;
    public static final int ARRAY_FLOAT_BASE_OFFSET = jdk.internal.misc.Unsafe.ARRAY_FLOAT_BASE_OFFSET;
    public static final int ARRAY_FLOAT_INDEX_SCALE = jdk.internal.misc.Unsafe.ARRAY_FLOAT_INDEX_SCALE;
    public static final int ARRAY_DOUBLE_BASE_OFFSET = jdk.internal.misc.Unsafe.ARRAY_DOUBLE_BASE_OFFSET;
    public static final int ARRAY_DOUBLE_INDEX_SCALE = jdk.internal.misc.Unsafe.ARRAY_DOUBLE_INDEX_SCALE;
    public static final int ARRAY_OBJECT_BASE_OFFSET = jdk.internal.misc.Unsafe.ARRAY_OBJECT_BASE_OFFSET;
    public static final int ARRAY_OBJECT_INDEX_SCALE = jdk.internal.misc.Unsafe.ARRAY_OBJECT_INDEX_SCALE;

    private Unsafe() {}

    /** Whether it can have instances, and the library has a field in them that a constructor would fill. */
    private static native boolean needsConstructor(Class<?> type);

    public static Unsafe getUnsafe() {
        throw new SecurityException("Unsafe");
    }

    public Object allocateInstance(Class<?> type) throws InstantiationException {
        if (needsConstructor(Objects.requireNonNull(type))) {
            throw new Lacking("Unsafe.allocateInstance of " + type.getName() + ", which needs its constructor");
        }
        return RAW.allocateInstance(type);
    }

    public long objectFieldOffset(Field field) {
        if (Modifier.isStatic(field.getModifiers())) throw new IllegalArgumentException();
        return number(field, RAW.objectFieldOffset(field));
    }

    public long staticFieldOffset(Field field) {
        if (!Modifier.isStatic(field.getModifiers())) throw new IllegalArgumentException();
        return number(field, RAW.staticFieldOffset(field));
    }

    public Object staticFieldBase(Field field) {
        return field.getDeclaringClass();
    }

    private static synchronized long number(Field field, long offset) {
        Class<?> owner = field.getDeclaringClass();
        if (owner.getClassLoader() == null) throw new Lacking("Unsafe's access to the fields of " + owner.getName());
        if (owner.isRecord() || owner.isHidden()) {
            throw new UnsupportedOperationException("can't get field offset on a record or hidden class: " + field);
        }
        if (!FIELDS.contains(field)) {
            OFFSETS.add(FIELDS.size(), offset);
            FIELDS.add(field);
        }
        return FIRST_FIELD + FIELD_STEP * FIELDS.indexOf(field);
    }

    /** The offset for RAW, which checks an array's bounds itself. The value is a reference that is to be stored. */
    private static long place(Object holder, long offset, Class<?> type, Object value) {
        if (holder == null) throw new Lacking("memory outside the heap");
        Class<?> found = holder.getClass().getComponentType();
        if (found == null) return fieldPlace(holder, offset - FIRST_FIELD, type, value);
        boolean areNumbers = found.isPrimitive() && type.isPrimitive() && found != boolean.class;
        boolean fits = areNumbers || holds(found, type, value) && (found.isPrimitive() || offset % ADDRESS_SIZE == 0);
        if (!fits || offset >= FIRST_FIELD) throw mistyped();
        return offset;
    }

    private static synchronized long fieldPlace(Object holder, long distance, Class<?> type, Object value) {
        if (distance < 0 || distance % FIELD_STEP != 0 || distance / FIELD_STEP >= FIELDS.size()) throw mistyped();
        Field field = FIELDS.get((int) distance / FIELD_STEP);
        Class<?> owner = field.getDeclaringClass();
        boolean isOwner = Modifier.isStatic(field.getModifiers()) ? holder == owner : owner.isInstance(holder);
        if (!isOwner || !holds(field.getType(), type, value)) throw mistyped();
        return OFFSETS.get((int) distance / FIELD_STEP);
    }

    private static boolean holds(Class<?> variable, Class<?> type, Object value) {
        return variable.isPrimitive() ? variable == type
                : type == Object.class && (value == null || variable.isInstance(value));
    }

    private static Lacking mistyped() {
        return new Lacking("Unsafe's access to anything but a variable of the type given");
    }

    public int arrayBaseOffset(Class<?> type) {
        return RAW.arrayBaseOffset(type);
    }

    public int arrayIndexScale(Class<?> type) {
        return RAW.arrayIndexScale(type);
    }

    public int addressSize() {
        return ADDRESS_SIZE;
    }

    public void ensureClassInitialized(Class<?> type) {
        RAW.ensureClassInitialized(type);
    }

    public void park(boolean isAbsolute, long time) {
        RAW.park(isAbsolute, time);
    }

    public void unpark(Object thread) {
        RAW.unpark(thread);
    }

    public void throwException(Throwable thrown) throws Throwable {
        throw thrown;
    }

    public void copyMemory(Object source, long sourceOffset, Object target, long targetOffset, long bytes) {
        RAW.copyMemory(source, sourceOffset, target, place(target, targetOffset, byte.class, null), bytes);
    }

    public void setMemory(Object array, long offset, long bytes, byte value) {
        RAW.setMemory(array, place(array, offset, byte.class, null), bytes, value);
    }

    /** There is one processor, so every access is already in order. */
    public void loadFence() {}

    public void storeFence() {}

    public void fullFence() {}

    public boolean getBoolean(Object holder, long offset) {
        return RAW.getBoolean(holder, place(holder, offset, boolean.class, null));
    }

    public void putBoolean(Object holder, long offset, boolean value) {
        RAW.putBoolean(holder, place(holder, offset, boolean.class, null), value);
    }

    public boolean getBooleanVolatile(Object holder, long offset) {
        return getBoolean(holder, offset);
    }

    public void putBooleanVolatile(Object holder, long offset, boolean value) {
        putBoolean(holder, offset, value);
    }

    public byte getByte(Object holder, long offset) {
        return RAW.getByte(holder, place(holder, offset, byte.class, null));
    }

    public void putByte(Object holder, long offset, byte value) {
        RAW.putByte(holder, place(holder, offset, byte.class, null), value);
    }

    public byte getByteVolatile(Object holder, long offset) {
        return getByte(holder, offset);
    }

    public void putByteVolatile(Object holder, long offset, byte value) {
        putByte(holder, offset, value);
    }

    public char getChar(Object holder, long offset) {
        return RAW.getChar(holder, place(holder, offset, char.class, null));
    }

    public void putChar(Object holder, long offset, char value) {
        RAW.putChar(holder, place(holder, offset, char.class, null), value);
    }

    public char getCharVolatile(Object holder, long offset) {
        return getChar(holder, offset);
    }

    public void putCharVolatile(Object holder, long offset, char value) {
        putChar(holder, offset, value);
    }

    public short getShort(Object holder, long offset) {
        return RAW.getShort(holder, place(holder, offset, short.class, null));
    }

    public void putShort(Object holder, long offset, short value) {
        RAW.putShort(holder, place(holder, offset, short.class, null), value);
    }

    public short getShortVolatile(Object holder, long offset) {
        return getShort(holder, offset);
    }

    public void putShortVolatile(Object holder, long offset, short value) {
        putShort(holder, offset, value);
    }

    public int getInt(Object holder, long offset) {
        return RAW.getInt(holder, place(holder, offset, int.class, null));
    }

    public void putInt(Object holder, long offset, int value) {
        RAW.putInt(holder, place(holder, offset, int.class, null), value);
    }

    public int getIntVolatile(Object holder, long offset) {
        return getInt(holder, offset);
    }

    public void putIntVolatile(Object holder, long offset, int value) {
        putInt(holder, offset, value);
    }

    public long getLong(Object holder, long offset) {
        return RAW.getLong(holder, place(holder, offset, long.class, null));
    }

    public void putLong(Object holder, long offset, long value) {
        RAW.putLong(holder, place(holder, offset, long.class, null), value);
    }

    public long getLongVolatile(Object holder, long offset) {
        return getLong(holder, offset);
    }

    public void putLongVolatile(Object holder, long offset, long value) {
        putLong(holder, offset, value);
    }

    public float getFloat(Object holder, long offset) {
        return RAW.getFloat(holder, place(holder, offset, float.class, null));
    }

    public void putFloat(Object holder, long offset, float value) {
        RAW.putFloat(holder, place(holder, offset, float.class, null), value);
    }

    public float getFloatVolatile(Object holder, long offset) {
        return getFloat(holder, offset);
    }

    public void putFloatVolatile(Object holder, long offset, float value) {
        putFloat(holder, offset, value);
    }

    public double getDouble(Object holder, long offset) {
        return RAW.getDouble(holder, place(holder, offset, double.class, null));
    }

    public void putDouble(Object holder, long offset, double value) {
        RAW.putDouble(holder, place(holder, offset, double.class, null), value);
    }

    public double getDoubleVolatile(Object holder, long offset) {
        return getDouble(holder, offset);
    }

    public void putDoubleVolatile(Object holder, long offset, double value) {
        putDouble(holder, offset, value);
    }

    public Object getObject(Object holder, long offset) {
        return RAW.getReference(holder, place(holder, offset, Object.class, null));
    }

    public void putObject(Object holder, long offset, Object value) {
        RAW.putReference(holder, place(holder, offset, Object.class, value), value);
    }

    public Object getObjectVolatile(Object holder, long offset) {
        return getObject(holder, offset);
    }

    public void putObjectVolatile(Object holder, long offset, Object value) {
        putObject(holder, offset, value);
    }

    public void putOrderedInt(Object holder, long offset, int value) {
        putInt(holder, offset, value);
    }

    public boolean compareAndSwapInt(Object holder, long offset, int expected, int value) {
        return RAW.compareAndSetInt(holder, place(holder, offset, int.class, null), expected, value);
    }

    public int getAndSetInt(Object holder, long offset, int value) {
        return RAW.getAndSetInt(holder, place(holder, offset, int.class, null), value);
    }

    public int getAndAddInt(Object holder, long offset, int value) {
        return RAW.getAndAddInt(holder, place(holder, offset, int.class, null), value);
    }

    public void putOrderedLong(Object holder, long offset, long value) {
        putLong(holder, offset, value);
    }

    public boolean compareAndSwapLong(Object holder, long offset, long expected, long value) {
        return RAW.compareAndSetLong(holder, place(holder, offset, long.class, null), expected, value);
    }

    public long getAndSetLong(Object holder, long offset, long value) {
        return RAW.getAndSetLong(holder, place(holder, offset, long.class, null), value);
    }

    public long getAndAddLong(Object holder, long offset, long value) {
        return RAW.getAndAddLong(holder, place(holder, offset, long.class, null), value);
    }

    public void putOrderedObject(Object holder, long offset, Object value) {
        putObject(holder, offset, value);
    }

    public boolean compareAndSwapObject(Object holder, long offset, Object expected, Object value) {
        return RAW.compareAndSetReference(holder, place(holder, offset, Object.class, value), expected, value);
    }

    public Object getAndSetObject(Object holder, long offset, Object value) {
        return RAW.getAndSetReference(holder, place(holder, offset, Object.class, value), value);
    }
}
