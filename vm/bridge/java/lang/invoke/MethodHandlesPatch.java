package java.lang.invoke;

import java.lang.invoke.MethodHandles.Lookup;
import java.nio.ByteOrder;

final class MethodHandlesPatch {
    private static native Class<?> caller();
    private static native boolean isLibrary(Class<?> type);

    public static Lookup lookup() {
        return new Lookup(caller());
    }

    public static Lookup publicLookup() {
        return new Lookup(null);
    }

    public static Lookup privateLookupIn(Class<?> target, Lookup caller) throws IllegalAccessException {
        if (target.isPrimitive()) throw new IllegalArgumentException(target + " is a primitive class");
        if (target.isArray()) throw new IllegalArgumentException(target + " is an array class");
        if (caller.looker == null || isLibrary(target) && !isLibrary(caller.looker))
            throw new IllegalAccessException(target + " is not open to the caller");
        return new Lookup(target);
    }

    public static VarHandle arrayElementVarHandle(Class<?> arrayType) {
        if (!arrayType.isArray()) throw new IllegalArgumentException("not an array: " + arrayType);
        return new VarHandle(VarHandle.ofElements(arrayType));
    }

    public static VarHandle byteArrayViewVarHandle(Class<?> arrayType, ByteOrder order) {
        if (!arrayType.isArray()) throw new IllegalArgumentException("not an array: " + arrayType);
        Class<?> type = arrayType.getComponentType();
        if (!type.isPrimitive() || type == byte.class || type == boolean.class)
            throw new UnsupportedOperationException();
        return new VarHandle(VarHandle.ofBytes(type, order.equals(ByteOrder.BIG_ENDIAN)));
    }
}
