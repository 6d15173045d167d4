package java.lang.invoke;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;

/** The conversions that handles make. A value of a primitive type is always in the box of just that type. */
final class Types {
    private static final String LETTERS = "ZCBSIJFDV";
    private static final int BOOLEAN = 0, CHAR = 1, BYTE = 2, SHORT = 3, INT = 4, LONG = 5, FLOAT = 6, DOUBLE = 7;
    private static final Class<?>[] PRIMITIVES = {boolean.class, char.class, byte.class, short.class, int.class,
            long.class, float.class, double.class, void.class};
    private static final Class<?>[] BOXES = {Boolean.class, Character.class, Byte.class, Short.class, Integer.class,
            Long.class, Float.class, Double.class, Void.class};

    private Types() {}

    /** The place of a primitive type or of its box in the tables, or -1. */
    private static int rankOf(Class<?> type) {
        int rank = PRIMITIVES.length - 1;
        while (rank >= 0 && PRIMITIVES[rank] != type && BOXES[rank] != type) rank--;
        return rank;
    }

    static Class<?> boxOf(Class<?> type) {
        return type.isPrimitive() ? BOXES[rankOf(type)] : type;
    }

    static Class<?> primitiveOf(Class<?> type) {
        return rankOf(type) < 0 ? type : PRIMITIVES[rankOf(type)];
    }

    static String descriptorOf(Class<?> type) {
        if (type.isPrimitive()) return String.valueOf(LETTERS.charAt(rankOf(type)));
        String name = type.getName().replace('.', '/');
        return type.isArray() ? name : 'L' + name + ';';
    }

    static Class<?> named(String descriptor) {
        if (descriptor.length() == 1 && LETTERS.contains(descriptor)) return PRIMITIVES[LETTERS.indexOf(descriptor)];
        boolean isArray = descriptor.startsWith("[");
        if (!isArray && !descriptor.endsWith(";")) throw new IllegalArgumentException("not a type: " + descriptor);
        String name = (isArray ? descriptor : descriptor.substring(1, descriptor.length() - 1)).replace('/', '.');
        try {
            return Class.forName(name, false, ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException e) {
            throw new TypeNotPresentException(name, e);
        }
    }

    private static boolean widens(int from, int to) {
        return from == to || from != BOOLEAN && from < to && to >= (from == CHAR ? INT : SHORT);
    }

    /** Whether MethodHandle.asType allows it. It may still fail for some values. */
    static boolean canConvert(Class<?> from, Class<?> to) {
        if (from == void.class || to == void.class) return true;
        if (!to.isPrimitive()) return !from.isPrimitive() || to.isAssignableFrom(boxOf(from));
        return rankOf(from) >= 0 && from != Void.class && widens(rankOf(from), rankOf(to))
                || from.isAssignableFrom(boxOf(to));
    }

    static Object convert(Object value, Class<?> from, Class<?> to) {
        if (from == to) return value;
        if (from == void.class || to == void.class) return zeroOf(to);
        if (!to.isPrimitive()) return to.cast(value);
        switch (rankOf(to)) {
            case BOOLEAN: return Unboxing.toBoolean(value);
            case CHAR: return Unboxing.toChar(value);
            case BYTE: return Unboxing.toByte(value);
            case SHORT: return Unboxing.toShort(value);
            case INT: return Unboxing.toInt(value);
            case LONG: return Unboxing.toLong(value);
            case FLOAT: return Unboxing.toFloat(value);
            default: return Unboxing.toDouble(value);
        }
    }

    /** As explicitCastArguments does: numbers narrow, null is zero, and a boolean is the lowest bit. */
    static Object cast(Object value, Class<?> to) {
        if (value == null || to == void.class) return zeroOf(to);
        if (!to.isPrimitive()) return to.isInterface() ? value : to.cast(value);
        if (value instanceof Boolean) value = (Boolean) value ? 1 : 0;
        Number number = value instanceof Character ? (Number) (int) (Character) value : (Number) value;
        switch (rankOf(to)) {
            case BOOLEAN: return (number.intValue() & 1) != 0;
            case CHAR: return (char) number.intValue();
            case BYTE: return number.byteValue();
            case SHORT: return number.shortValue();
            case INT: return number.intValue();
            case LONG: return number.longValue();
            case FLOAT: return number.floatValue();
            default: return number.doubleValue();
        }
    }

    static Object zeroOf(Class<?> type) {
        return type.isPrimitive() && type != void.class ? cast(0, type) : null;
    }

    static Class<?> elementOf(Class<?> arrayType) {
        if (!arrayType.isArray()) throw new IllegalArgumentException("not an array: " + arrayType);
        return arrayType.getComponentType();
    }

    static Object collected(Class<?> element, Object[] values, int from, int count) {
        Object array = Array.newInstance(element, count);
        for (int i = 0; i < count; i++) Array.set(array, i, values[from + i]);
        return array;
    }

    static Object[] spread(Object array, int count) {
        if ((count == 0 && array == null ? 0 : Array.getLength(array)) != count)
            throw new IllegalArgumentException("array is not of length " + count);
        Object[] values = new Object[count];
        for (int i = 0; i < count; i++) values[i] = Array.get(array, i);
        return values;
    }

    /** A copy, with others in place of the count of items that start at from. */
    static <T> T[] spliced(T[] items, int from, int count, T... others) {
        Objects.checkFromIndexSize(from, count, items.length);
        T[] all = Arrays.copyOf(items, items.length - count + others.length);
        System.arraycopy(others, 0, all, from, others.length);
        System.arraycopy(items, from + count, all, from + others.length, items.length - from - count);
        return all;
    }
}
