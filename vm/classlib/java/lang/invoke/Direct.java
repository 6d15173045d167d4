package java.lang.invoke;

import java.lang.reflect.Modifier;
import java.util.function.Function;

/** Makes direct handles. The VM writes each one's accessor as bytecode, for the class that looks. */
final class Direct {
    /** The JVM's kinds of reference. */
    static final int GET = 1, GET_STATIC = 2, PUT = 3, PUT_STATIC = 4, VIRTUAL = 5, STATIC = 6, SPECIAL = 7, NEW = 8;

    private static final int VARARGS = 0x80;
    /** A class may use another package's protected member only on objects of its own kind. */
    private static final int OWN_KIND_ONLY = 1 << 16;

    private Direct() {}

    /** Gives the member's flags. Throws NoSuchMethodException, NoSuchFieldException or IllegalAccessException. */
    static native int check(Class<?> looker, int kind, Class<?> owner, String name, String descriptor);

    private static native Function<Object[], Object> link(
            Class<?> looker, int kind, Class<?> owner, String name, String descriptor, String type);

    static MethodHandle method(Class<?> looker, int kind, Class<?> owner, String name, MethodType type) {
        return handle(looker, kind, owner, name, type.toMethodDescriptorString(),
                kind == NEW ? type.changeReturnType(owner) : type);
    }

    static MethodHandle field(Class<?> looker, int kind, Class<?> owner, String name, Class<?> type) {
        return handle(looker, kind, owner, name, Types.descriptorOf(type),
                kind < PUT ? MethodType.methodType(type) : MethodType.methodType(void.class, type));
    }

    private static MethodHandle handle(
            Class<?> looker, int kind, Class<?> owner, String name, String descriptor, MethodType type) {
        if (owner.isPrimitive()) throw new IllegalArgumentException(owner + " has no members");
        int flags = check(looker, kind, owner, name.toString(), descriptor);
        boolean isOwn = kind == SPECIAL || (flags & OWN_KIND_ONLY) != 0;
        if (kind == GET || kind == PUT || kind == VIRTUAL || kind == SPECIAL)
            type = type.insertParameterTypes(0, isOwn ? looker : owner);
        if (kind == NEW && Modifier.isAbstract(owner.getModifiers())) {
            return MethodHandle.of(type, arguments -> {
                throw new InstantiationException(owner.getName());
            });
        }
        MethodHandle handle =
                MethodHandle.of(type, link(looker, kind, owner, name, descriptor, type.descriptorString())::apply);
        return kind >= VIRTUAL && (flags & VARARGS) != 0 && type.lastParameterType().isArray()
                ? handle.withVarargs(true) : handle;
    }
}
