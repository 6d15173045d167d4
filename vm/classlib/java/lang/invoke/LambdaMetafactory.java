package java.lang.invoke;

import java.io.Serializable;
import java.util.LinkedHashSet;
import java.util.Set;

/** The VM links javac's lambdas itself. These methods run only when a program calls them. */
public final class LambdaMetafactory {
    public static final int FLAG_SERIALIZABLE = 1, FLAG_MARKERS = 2, FLAG_BRIDGES = 4;

    private LambdaMetafactory() {}

    /** A class whose methods call a handle of the actual type. Their descriptors are separated by dots. */
    private static native Class<?> define(
            Class<?> host, Class<?>[] interfaces, String name, String descriptors, String actual);

    private static native Object make(Class<?> type, MethodHandle target);

    public static CallSite metafactory(MethodHandles.Lookup caller, String name, MethodType factory,
            MethodType erased, MethodHandle body, MethodType actual) throws LambdaConversionException {
        return altMetafactory(caller, name, factory, erased, body, actual, 0);
    }

    public static CallSite altMetafactory(MethodHandles.Lookup caller, String name, MethodType factory, Object... rest)
            throws LambdaConversionException {
        if (caller.looker == null) throw new LambdaConversionException("Invalid caller: java.lang.Object");
        MethodType actual = argument(rest, 2, MethodType.class);
        int flags = argument(rest, 3, Integer.class);
        int at = 4;
        Set<Class<?>> interfaces = new LinkedHashSet<>();
        interfaces.add(factory.result);
        for (int left = (flags & FLAG_MARKERS) == 0 ? 0 : argument(rest, at++, Integer.class); left > 0; left--)
            interfaces.add(argument(rest, at++, Class.class));
        if ((flags & FLAG_SERIALIZABLE) != 0) interfaces.add(Serializable.class);
        for (Class<?> each : interfaces) {
            if (!each.isInterface()) throw new LambdaConversionException(each.getName() + " is not an interface");
        }
        Set<String> descriptors = new LinkedHashSet<>();
        descriptors.add(checked(argument(rest, 0, MethodType.class), actual));
        for (int left = (flags & FLAG_BRIDGES) == 0 ? 0 : argument(rest, at++, Integer.class); left > 0; left--)
            descriptors.add(checked(argument(rest, at++, MethodType.class), actual));

        MethodHandle target = fitted(argument(rest, 1, MethodHandle.class), factory, actual);
        if (name.isEmpty() || name.contains("<")) throw new LambdaConversionException("Invalid name: " + name);
        Class<?> type = define(caller.looker, interfaces.toArray(new Class<?>[0]), name,
                String.join(".", descriptors), actual.descriptorString());
        if (factory.parameters.length == 0)
            return new ConstantCallSite(MethodHandles.constant(factory.result, make(type, target)));
        return new ConstantCallSite(
                MethodHandle.of(factory, captured -> make(type, MethodHandles.insertArguments(target, 0, captured))));
    }

    private static <T> T argument(Object[] all, int index, Class<T> type) {
        if (index >= all.length) throw new IllegalArgumentException("missing argument");
        if (!type.isInstance(all[index])) throw new IllegalArgumentException("argument has wrong type");
        return type.cast(all[index]);
    }

    private static String checked(MethodType erased, MethodType actual) throws LambdaConversionException {
        boolean fits = erased.parameters.length == actual.parameters.length
                && erased.result.isAssignableFrom(actual.result);
        for (int i = 0; fits && i < erased.parameters.length; i++)
            fits = erased.parameters[i].isAssignableFrom(actual.parameters[i]);
        if (!fits) throw new LambdaConversionException("Type mismatch: " + actual + " does not fit " + erased);
        return erased.descriptorString();
    }

    private static MethodHandle fitted(MethodHandle body, MethodType factory, MethodType actual)
            throws LambdaConversionException {
        MethodType whole = actual.insertParameterTypes(0, factory.parameters);
        boolean fits = whole.parameters.length == body.type.parameters.length
                && (whole.result == void.class || body.type.result != void.class
                        && Types.canConvert(body.type.result, whole.result));
        for (int i = 0; fits && i < whole.parameters.length; i++) {
            Class<?> given = whole.parameters[i];
            Class<?> wanted = body.type.parameters[i];
            fits = given.isPrimitive() || wanted.isPrimitive()
                    ? Types.canConvert(given, wanted) : wanted.isAssignableFrom(given);
        }
        if (!fits) throw new LambdaConversionException("Type mismatch: " + body.type + " does not fit " + whole);
        return body.asFixedArity().asType(whole);
    }
}
