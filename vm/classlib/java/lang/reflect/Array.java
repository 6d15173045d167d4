package java.lang.reflect;

import wkheap.Native;

/** A getter that has no array of its type tries the next narrower type, and a setter the next wider. */
public final class Array {
    private Array() {}

    public static Object newInstance(Class<?> component, int length) {
        return Native.newArray(component, length);
    }

    public static Object newInstance(Class<?> component, int... lengths) {
        if (lengths.length == 0) throw new IllegalArgumentException("Empty dimensions array.");
        for (int length : lengths) {
            if (length < 0) throw new NegativeArraySizeException(Integer.toString(length));
        }
        for (int i = 1; i < lengths.length; i++) component = component.arrayType();
        return filled(component, lengths, 0);
    }

    private static Object filled(Class<?> component, int[] lengths, int level) {
        Object array = Native.newArray(component, lengths[level]);
        for (int i = 0; level + 1 < lengths.length && i < lengths[level]; i++) {
            ((Object[]) array)[i] = filled(component.getComponentType(), lengths, level + 1);
        }
        return array;
    }

    private static RuntimeException mismatch(Object array) {
        if (!array.getClass().isArray()) return new IllegalArgumentException("Argument is not an array");
        return new IllegalArgumentException("argument type mismatch");
    }

    public static int getLength(Object array) {
        if (array instanceof Object[]) return ((Object[]) array).length;
        if (array instanceof boolean[]) return ((boolean[]) array).length;
        if (array instanceof byte[]) return ((byte[]) array).length;
        if (array instanceof char[]) return ((char[]) array).length;
        if (array instanceof short[]) return ((short[]) array).length;
        if (array instanceof int[]) return ((int[]) array).length;
        if (array instanceof long[]) return ((long[]) array).length;
        if (array instanceof float[]) return ((float[]) array).length;
        if (array instanceof double[]) return ((double[]) array).length;
        throw mismatch(array);
    }

    public static Object get(Object array, int index) {
        if (array instanceof Object[]) return ((Object[]) array)[index];
        if (array instanceof boolean[]) return ((boolean[]) array)[index];
        if (array instanceof byte[]) return ((byte[]) array)[index];
        if (array instanceof char[]) return ((char[]) array)[index];
        if (array instanceof short[]) return ((short[]) array)[index];
        if (array instanceof int[]) return ((int[]) array)[index];
        if (array instanceof long[]) return ((long[]) array)[index];
        if (array instanceof float[]) return ((float[]) array)[index];
        if (array instanceof double[]) return ((double[]) array)[index];
        throw mismatch(array);
    }

    public static void set(Object array, int index, Object value) {
        if (array instanceof Object[]) {
            if (value != null && !array.getClass().getComponentType().isInstance(value)) {
                throw new IllegalArgumentException("array element type mismatch");
            }
            ((Object[]) array)[index] = value;
        }
        else if (value instanceof Boolean) setBoolean(array, index, (Boolean) value);
        else if (value instanceof Byte) setByte(array, index, (Byte) value);
        else if (value instanceof Character) setChar(array, index, (Character) value);
        else if (value instanceof Short) setShort(array, index, (Short) value);
        else if (value instanceof Integer) setInt(array, index, (Integer) value);
        else if (value instanceof Long) setLong(array, index, (Long) value);
        else if (value instanceof Float) setFloat(array, index, (Float) value);
        else if (value instanceof Double) setDouble(array, index, (Double) value);
        else throw mismatch(array);
    }

    public static boolean getBoolean(Object array, int index) {
        if (array instanceof boolean[]) return ((boolean[]) array)[index];
        throw mismatch(array);
    }

    public static void setBoolean(Object array, int index, boolean value) {
        if (array instanceof boolean[]) ((boolean[]) array)[index] = value;
        else throw mismatch(array);
    }

    public static byte getByte(Object array, int index) {
        if (array instanceof byte[]) return ((byte[]) array)[index];
        throw mismatch(array);
    }

    public static void setByte(Object array, int index, byte value) {
        if (array instanceof byte[]) ((byte[]) array)[index] = value;
        else setShort(array, index, value);
    }

    public static char getChar(Object array, int index) {
        if (array instanceof char[]) return ((char[]) array)[index];
        throw mismatch(array);
    }

    public static void setChar(Object array, int index, char value) {
        if (array instanceof char[]) ((char[]) array)[index] = value;
        else setInt(array, index, value);
    }

    public static short getShort(Object array, int index) {
        if (array instanceof short[]) return ((short[]) array)[index];
        return getByte(array, index);
    }

    public static void setShort(Object array, int index, short value) {
        if (array instanceof short[]) ((short[]) array)[index] = value;
        else setInt(array, index, value);
    }

    public static int getInt(Object array, int index) {
        if (array instanceof int[]) return ((int[]) array)[index];
        if (array instanceof char[]) return ((char[]) array)[index];
        return getShort(array, index);
    }

    public static void setInt(Object array, int index, int value) {
        if (array instanceof int[]) ((int[]) array)[index] = value;
        else setLong(array, index, value);
    }

    public static long getLong(Object array, int index) {
        if (array instanceof long[]) return ((long[]) array)[index];
        return getInt(array, index);
    }

    public static void setLong(Object array, int index, long value) {
        if (array instanceof long[]) ((long[]) array)[index] = value;
        else if (array instanceof float[]) setFloat(array, index, value);
        else setDouble(array, index, value);
    }

    public static float getFloat(Object array, int index) {
        if (array instanceof float[]) return ((float[]) array)[index];
        return getLong(array, index);
    }

    public static void setFloat(Object array, int index, float value) {
        if (array instanceof float[]) ((float[]) array)[index] = value;
        else setDouble(array, index, value);
    }

    public static double getDouble(Object array, int index) {
        if (array instanceof double[]) return ((double[]) array)[index];
        return array instanceof float[] ? (double) getFloat(array, index) : (double) getLong(array, index);
    }

    public static void setDouble(Object array, int index, double value) {
        if (array instanceof double[]) ((double[]) array)[index] = value;
        else throw mismatch(array);
    }
}
