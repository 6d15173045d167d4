package java.lang.invoke;

import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Modifier;

public final class ConstantBootstraps {
    private ConstantBootstraps() {}

    public static Object nullConstant(Lookup lookup, String name, Class<?> type) {
        if (type.isPrimitive()) throw new IllegalArgumentException("not reference: " + type);
        return null;
    }

    public static Class<?> primitiveClass(Lookup lookup, String name, Class<?> type) {
        if (type != Class.class || name.length() != 1) throw new IllegalArgumentException("not primitive: " + name);
        return Types.named(name);
    }

    public static <E extends Enum<E>> E enumConstant(Lookup lookup, String name, Class<E> type) {
        return Enum.valueOf(type, name);
    }

    public static Object getStaticFinal(Lookup lookup, String name, Class<?> type) {
        return getStaticFinal(lookup, name, type, Types.boxOf(type));
    }

    public static Object getStaticFinal(Lookup lookup, String name, Class<?> type, Class<?> owner) {
        MethodHandle getter;
        try {
            getter = lookup.findStaticGetter(owner, name, type);
        } catch (NoSuchFieldException e) {
            throw new NoSuchFieldError(e.getMessage());
        } catch (IllegalAccessException e) {
            throw new IllegalAccessError(e.getMessage());
        }
        if (!Modifier.isFinal(Direct.check(lookup.looker, Direct.GET_STATIC, owner, name, Types.descriptorOf(type))))
            throw new IncompatibleClassChangeError("not a final field: " + name);
        try {
            return getter.invokeWithArguments();
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable impossible) {
            throw new InternalError(impossible);
        }
    }

    public static Object invoke(Lookup lookup, String name, Class<?> type, MethodHandle handle, Object... arguments)
            throws Throwable {
        MethodHandle typed = handle.asType(handle.type.changeReturnType(type));
        return typed.withVarargs(handle.isVarargsCollector()).invokeWithArguments(arguments);
    }

    public static Object explicitCast(Lookup lookup, String name, Class<?> type, Object value) {
        if (type == void.class) throw new ClassCastException("Can not convert to void");
        return Types.cast(value, type);
    }
}
