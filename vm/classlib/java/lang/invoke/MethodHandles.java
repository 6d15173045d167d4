package java.lang.invoke;

import static java.lang.invoke.MethodHandle.of;
import static java.lang.invoke.MethodType.methodType;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

public final class MethodHandles {
    private MethodHandles() {}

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

    public static final class Lookup {
        public static final int PUBLIC = 1, PRIVATE = 2, PROTECTED = 4, PACKAGE = 8, MODULE = 16;
        public static final int UNCONDITIONAL = 32, ORIGINAL = 64;

        /** The class whose rights it has, or null if it finds only what is public. */
        final Class<?> looker;

        Lookup(Class<?> looker) {
            this.looker = looker;
        }

        public Class<?> lookupClass() {
            return looker == null ? Object.class : looker;
        }

        public MethodHandle findStatic(Class<?> owner, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return Direct.method(looker, Direct.STATIC, owner, name, type);
        }

        public MethodHandle findVirtual(Class<?> owner, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return Direct.method(looker, Direct.VIRTUAL, owner, name, type);
        }

        public MethodHandle findSpecial(Class<?> owner, String name, MethodType type, Class<?> caller)
                throws NoSuchMethodException, IllegalAccessException {
            return special(owner, name, type, caller);
        }

        private MethodHandle special(Class<?> owner, String name, MethodType type, Class<?> caller)
                throws IllegalAccessException {
            if (Objects.requireNonNull(caller) != looker)
                throw new IllegalAccessException("no private access for invokespecial: " + caller);
            return Direct.method(looker, Direct.SPECIAL, owner, name, type);
        }

        public MethodHandle findConstructor(Class<?> owner, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            return Direct.method(looker, Direct.NEW, owner, "<init>", type);
        }

        public MethodHandle findGetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return Direct.field(looker, Direct.GET, owner, name, type);
        }

        public MethodHandle findSetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return Direct.field(looker, Direct.PUT, owner, name, type);
        }

        public MethodHandle findStaticGetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return Direct.field(looker, Direct.GET_STATIC, owner, name, type);
        }

        public MethodHandle findStaticSetter(Class<?> owner, String name, Class<?> type)
                throws NoSuchFieldException, IllegalAccessException {
            return Direct.field(looker, Direct.PUT_STATIC, owner, name, type);
        }

        public MethodHandle bind(Object receiver, String name, MethodType type)
                throws NoSuchMethodException, IllegalAccessException {
            MethodHandle handle = findVirtual(receiver.getClass(), name, type);
            return handle.bindTo(receiver).withVarargs(handle.isVarargsCollector());
        }

        /** The library's rights are never lent: being accessible there means no more than being public. */
        private Class<?> lookerFor(AccessibleObject member, Class<?> owner) {
            boolean mayLend = !isLibrary(owner) || looker != null && isLibrary(looker);
            return member.isAccessible() && mayLend ? owner : looker;
        }

        public MethodHandle unreflect(Method method) throws IllegalAccessException {
            Class<?> owner = method.getDeclaringClass();
            int kind = Modifier.isStatic(method.getModifiers()) ? Direct.STATIC : Direct.VIRTUAL;
            return Direct.method(lookerFor(method, owner), kind, owner, method.getName(), typeOf(method));
        }

        public MethodHandle unreflectSpecial(Method method, Class<?> caller) throws IllegalAccessException {
            return special(method.getDeclaringClass(), method.getName(), typeOf(method), caller);
        }

        private static MethodType typeOf(Method method) {
            return methodType(method.getReturnType(), method.getParameterTypes());
        }

        public MethodHandle unreflectConstructor(Constructor<?> constructor) throws IllegalAccessException {
            Class<?> owner = constructor.getDeclaringClass();
            MethodType type = methodType(void.class, constructor.getParameterTypes());
            return Direct.method(lookerFor(constructor, owner), Direct.NEW, owner, "<init>", type);
        }

        public MethodHandle unreflectGetter(Field field) throws IllegalAccessException {
            return unreflect(field, Direct.GET);
        }

        public MethodHandle unreflectSetter(Field field) throws IllegalAccessException {
            Class<?> owner = field.getDeclaringClass();
            int form = field.getModifiers() & (Modifier.STATIC | Modifier.FINAL);
            if (form != Modifier.FINAL || !field.isAccessible() || owner.isRecord() || isLibrary(owner))
                return unreflect(field, Direct.PUT);
            // Only reflection may store to a final field.
            return of(methodType(void.class, owner, field.getType()), arguments -> {
                field.set(arguments[0], arguments[1]);
                return null;
            });
        }

        private MethodHandle unreflect(Field field, int kind) {
            Class<?> owner = field.getDeclaringClass();
            if (Modifier.isStatic(field.getModifiers())) kind++;
            return Direct.field(lookerFor(field, owner), kind, owner, field.getName(), field.getType());
        }

        public Class<?> findClass(String name) throws ClassNotFoundException, IllegalAccessException {
            return Class.forName(name, false, ClassLoader.getSystemClassLoader());
        }

        public String toString() {
            return looker == null ? "java.lang.Object/publicLookup" : looker.getName();
        }
    }

    static void checkRange(int from, int count, MethodType type) {
        if (from < 0 || count < 0 || count > type.parameters.length - from)
            throw new IllegalArgumentException("no such arguments in " + type);
    }

    private static void checkMatch(boolean matches, MethodType one, MethodType other) {
        if (!matches) throw new IllegalArgumentException("types do not match: " + one + ", " + other);
    }

    /** Whether a type's parameters begin with all of another's. */
    private static boolean begins(MethodType type, MethodType start) {
        int count = start.parameters.length;
        return count <= type.parameters.length
                && Arrays.equals(Arrays.copyOf(type.parameters, count), start.parameters);
    }

    /** Calls a handle with as many of the arguments as it takes. */
    private static Object callFrom(MethodHandle handle, Object[] arguments, int from) throws Throwable {
        return handle.body.call(Arrays.copyOfRange(arguments, from, from + handle.type.parameters.length));
    }

    public static MethodHandle identity(Class<?> type) {
        return of(methodType(type, type), arguments -> arguments[0]);
    }

    public static MethodHandle constant(Class<?> type, Object value) {
        return insertArguments(identity(type), 0, new Object[] {value});
    }

    public static MethodHandle zero(Class<?> type) {
        return empty(methodType(type));
    }

    public static MethodHandle empty(MethodType type) {
        Object zero = Types.zeroOf(type.result);
        return of(type, arguments -> zero);
    }

    public static MethodHandle throwException(Class<?> result, Class<? extends Throwable> thrown) {
        return of(methodType(result, thrown.asSubclass(Throwable.class)), arguments -> {
            throw (Throwable) arguments[0];
        });
    }

    public static MethodHandle arrayConstructor(Class<?> arrayType) {
        Class<?> element = Types.elementOf(arrayType);
        return of(methodType(arrayType, int.class), arguments -> Array.newInstance(element, (int) arguments[0]));
    }

    public static MethodHandle arrayLength(Class<?> arrayType) {
        Types.elementOf(arrayType);
        return of(methodType(int.class, arrayType), arguments -> Array.getLength(arguments[0]));
    }

    public static MethodHandle arrayElementGetter(Class<?> arrayType) {
        return of(methodType(Types.elementOf(arrayType), arrayType, int.class),
                arguments -> Array.get(arguments[0], (int) arguments[1]));
    }

    public static MethodHandle arrayElementSetter(Class<?> arrayType) {
        return of(methodType(void.class, arrayType, int.class, Types.elementOf(arrayType)), arguments -> {
            if (arguments[0] instanceof Object[]) {
                ((Object[]) arguments[0])[(int) arguments[1]] = arguments[2];
            } else {
                Array.set(arguments[0], (int) arguments[1], arguments[2]);
            }
            return null;
        });
    }

    public static MethodHandle exactInvoker(MethodType type) {
        return of(type.insertParameterTypes(0, MethodHandle.class),
                arguments -> ((MethodHandle) arguments[0]).invokeExactAs(type, Types.spliced(arguments, 0, 1)));
    }

    public static MethodHandle invoker(MethodType type) {
        return of(type.insertParameterTypes(0, MethodHandle.class),
                arguments -> ((MethodHandle) arguments[0]).invokeAs(type, Types.spliced(arguments, 0, 1)));
    }

    public static MethodHandle spreadInvoker(MethodType type, int leading) {
        return invoker(type).asSpreader(Object[].class, type.parameters.length - leading);
    }

    public static MethodHandle explicitCastArguments(MethodHandle target, MethodType type) {
        Class<?>[] wanted = target.type.parameters;
        if (wanted.length != type.parameters.length)
            throw new WrongMethodTypeException("cannot explicitly cast " + target + " to " + type);
        return of(type, arguments -> {
            Object[] cast = new Object[wanted.length];
            for (int i = 0; i < cast.length; i++) cast[i] = Types.cast(arguments[i], wanted[i]);
            return Types.cast(target.body.call(cast), type.result);
        });
    }

    public static MethodHandle insertArguments(MethodHandle target, int at, Object... values) {
        checkRange(at, values.length, target.type);
        Object[] bound = new Object[values.length];
        for (int i = 0; i < bound.length; i++)
            bound[i] = Types.convert(values[i], Object.class, target.type.parameters[at + i]);
        return of(target.type.spliced(at, bound.length),
                arguments -> target.body.call(Types.spliced(arguments, at, 0, bound)));
    }

    public static MethodHandle dropArguments(MethodHandle target, int at, Class<?>... types) {
        checkRange(at, 0, target.type);
        int count = types.length;
        return of(target.type.spliced(at, 0, types), arguments -> target.body.call(Types.spliced(arguments, at,
                count)));
    }

    public static MethodHandle dropArguments(MethodHandle target, int at, List<Class<?>> types) {
        return dropArguments(target, at, types.toArray(new Class<?>[0]));
    }

    public static MethodHandle dropReturn(MethodHandle target) {
        return target.asFixedArity().asType(target.type.changeReturnType(void.class));
    }

    public static MethodHandle permuteArguments(MethodHandle target, MethodType type, int... order) {
        int[] sources = order.clone();
        Class<?>[] wanted = target.type.parameters;
        checkMatch(type.result == target.type.result && sources.length == wanted.length, target.type, type);
        for (int i = 0; i < sources.length; i++) {
            checkRange(sources[i], 1, type);
            checkMatch(type.parameters[sources[i]] == wanted[i], target.type, type);
        }
        return of(type, arguments -> {
            Object[] ordered = new Object[sources.length];
            for (int i = 0; i < sources.length; i++) ordered[i] = arguments[sources[i]];
            return target.body.call(ordered);
        });
    }

    /** The type of a target without the parameter, if there is one, that takes the result of another handle. */
    private static MethodType fedBy(MethodHandle target, int at, MethodHandle source) {
        int count = source.type.result == void.class ? 0 : 1;
        checkRange(at, count, target.type);
        checkMatch(count == 0 || target.type.parameters[at] == source.type.result, target.type, source.type);
        return target.type.spliced(at, count);
    }

    private static Object[] resultOf(MethodHandle source, Object[] arguments, int from) throws Throwable {
        Object result = callFrom(source, arguments, from);
        return source.type.result == void.class ? new Object[0] : new Object[] {result};
    }

    public static MethodHandle collectArguments(MethodHandle target, int at, MethodHandle filter) {
        Class<?>[] taken = filter.type.parameters;
        return of(fedBy(target, at, filter).spliced(at, 0, taken), arguments
                -> target.body.call(Types.spliced(arguments, at, taken.length, resultOf(filter, arguments, at))));
    }

    public static MethodHandle filterArguments(MethodHandle target, int at, MethodHandle... filters) {
        checkRange(at, filters.length, target.type);
        // The filter that is put on last runs first.
        for (int i = filters.length - 1; i >= 0; i--) {
            if (filters[i] == null) continue;
            MethodType type = filters[i].type;
            checkMatch(type.parameters.length == 1 && type.result != void.class, target.type, type);
            target = collectArguments(target, at + i, filters[i]);
        }
        return target;
    }

    public static MethodHandle filterReturnValue(MethodHandle target, MethodHandle filter) {
        checkMatch(fedBy(filter, 0, target).parameters.length == 0, target.type, filter.type);
        return collectArguments(filter, 0, target);
    }

    public static MethodHandle foldArguments(MethodHandle target, MethodHandle combiner) {
        return foldArguments(target, 0, combiner);
    }

    public static MethodHandle foldArguments(MethodHandle target, int at, MethodHandle combiner) {
        MethodType type = fedBy(target, at, combiner);
        checkMatch(begins(type.spliced(0, at), combiner.type), target.type, combiner.type);
        return of(type,
                arguments -> target.body.call(Types.spliced(arguments, at, 0, resultOf(combiner, arguments, at))));
    }

    public static MethodHandle guardWithTest(MethodHandle test, MethodHandle target, MethodHandle fallback) {
        checkMatch(target.type.equals(fallback.type), target.type, fallback.type);
        checkMatch(test.type.result == boolean.class && begins(target.type, test.type), target.type, test.type);
        return of(target.type,
                arguments -> ((Boolean) callFrom(test, arguments, 0) ? target : fallback).body.call(arguments));
    }

    public static MethodHandle tryFinally(MethodHandle target, MethodHandle cleanup) {
        Class<?> result = target.type.result;
        Class<?>[] taken = cleanup.type.parameters;
        int leading = result == void.class ? 1 : 2;
        checkMatch(cleanup.type.result == result && taken.length >= leading
                        && Throwable.class.isAssignableFrom(taken[0]) && (leading == 1 || taken[1] == result)
                        && begins(target.type, cleanup.type.spliced(0, leading)),
                target.type, cleanup.type);
        return of(target.type, arguments -> {
            Object[] outcome = {null, Types.zeroOf(result)};
            try {
                outcome[1] = target.body.call(arguments);
            } catch (Throwable thrown) {
                outcome[0] = taken[0].cast(thrown);
            }
            Object cleaned = callFrom(cleanup, Types.spliced(arguments, 0, 0, Arrays.copyOf(outcome, leading)), 0);
            if (outcome[0] != null) throw (Throwable) outcome[0];
            return cleaned;
        });
    }

    public static MethodHandle catchException(
            MethodHandle target, Class<? extends Throwable> caught, MethodHandle handler) {
        MethodType type = handler.type;
        checkMatch(type.result == target.type.result && type.parameters.length > 0
                        && type.parameters[0].isAssignableFrom(caught) && begins(target.type, type.spliced(0, 1)),
                target.type, type);
        return of(target.type, arguments -> {
            try {
                return target.body.call(arguments);
            } catch (Throwable thrown) {
                if (!caught.isInstance(thrown)) throw thrown;
                return callFrom(handler, Types.spliced(arguments, 0, 0, new Object[] {thrown}), 0);
            }
        });
    }
}
