package java.lang.invoke;

import java.nio.ByteOrder;

final class MethodHandlesPatch {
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
