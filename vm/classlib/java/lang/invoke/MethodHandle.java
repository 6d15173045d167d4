package java.lang.invoke;

import java.util.Arrays;
import java.util.List;

/** A type, and code that takes its arguments boxed in an array. The VM turns each call into one of the two *As. */
public abstract class MethodHandle {
    interface Body {
        /** It must not change the array, which its caller may use again. */
        Object call(Object[] arguments) throws Throwable;
    }

    private static final class Plain extends MethodHandle {
        Plain(MethodType type, Body body) {
            super(type, body);
        }
    }

    private static final class Varargs extends MethodHandle {
        Varargs(MethodType type, Body body) {
            super(type, body);
        }

        public boolean isVarargsCollector() {
            return true;
        }

        public MethodHandle asFixedArity() {
            return of(type, body);
        }

        public MethodHandle asType(MethodType wanted) {
            if (wanted.equals(type)) return this;
            int count = wanted.parameterCount() - type.parameterCount() + 1;
            Class<?> array = type.lastParameterType();
            if (count < 0 || count == 1 && array.isAssignableFrom(wanted.lastParameterType()))
                return asFixedArity().asType(wanted);
            return asFixedArity().asCollector(array, count).asType(wanted);
        }
    }

    final MethodType type;
    final Body body;
    /** What the last inexact call needed. The next is likely to need the same. */
    private MethodHandle adapted;

    MethodHandle(MethodType type, Body body) {
        this.type = type;
        this.body = body;
    }

    static MethodHandle of(MethodType type, Body body) {
        return new Plain(type, body);
    }

    public final native Object invokeExact(Object... arguments) throws Throwable;

    public final native Object invoke(Object... arguments) throws Throwable;

    final Object invokeExactAs(MethodType called, Object[] arguments) throws Throwable {
        if (!type.equals(called)) throw new WrongMethodTypeException("expected " + type + " but found " + called);
        return body.call(arguments);
    }

    final Object invokeAs(MethodType called, Object[] arguments) throws Throwable {
        MethodHandle fitting = adapted;
        if (fitting == null || !fitting.type.equals(called)) adapted = fitting = asType(called);
        return fitting.body.call(arguments);
    }

    public Object invokeWithArguments(Object... arguments) throws Throwable {
        Object[] own = arguments == null ? new Object[0] : Arrays.copyOf(arguments, arguments.length, Object[].class);
        return invokeAs(MethodType.genericMethodType(own.length), own);
    }

    public Object invokeWithArguments(List<?> arguments) throws Throwable {
        return invokeWithArguments(arguments.toArray());
    }

    public MethodType type() {
        return type;
    }

    public MethodHandle asType(MethodType wanted) {
        if (wanted.equals(type)) return this;
        Class<?>[] given = wanted.parameters;
        boolean fits = given.length == type.parameters.length && Types.canConvert(type.result, wanted.result);
        for (int i = 0; fits && i < given.length; i++) fits = Types.canConvert(given[i], type.parameters[i]);
        if (!fits) throw new WrongMethodTypeException("cannot convert " + this + " to " + wanted);
        return of(wanted, arguments -> {
            Object[] converted = new Object[given.length];
            for (int i = 0; i < given.length; i++)
                converted[i] = Types.convert(arguments[i], given[i], type.parameters[i]);
            return Types.convert(body.call(converted), type.result, wanted.result);
        });
    }

    public MethodHandle bindTo(Object first) {
        if (type.parameters.length == 0 || type.parameters[0].isPrimitive())
            throw new IllegalArgumentException("no leading reference parameter");
        return MethodHandles.insertArguments(this, 0, new Object[] {first});
    }

    public MethodHandle asSpreader(Class<?> arrayType, int count) {
        return asSpreader(type.parameters.length - count, arrayType, count);
    }

    public MethodHandle asSpreader(int at, Class<?> arrayType, int count) {
        MethodHandles.checkRange(at, count, type);
        MethodType spread = type.spliced(at, count, MethodType.repeated(Types.elementOf(arrayType), count));
        Body inner = asFixedArity().asType(spread).body;
        return of(type.spliced(at, count, arrayType),
                arguments -> inner.call(Types.spliced(arguments, at, 1, Types.spread(arguments[at], count))));
    }

    public MethodHandle asCollector(Class<?> arrayType, int count) {
        return asCollector(type.parameters.length - 1, arrayType, count);
    }

    public MethodHandle asCollector(int at, Class<?> arrayType, int count) {
        Class<?> element = elementFor(at, arrayType);
        return of(type.spliced(at, 1, MethodType.repeated(element, count)), arguments -> {
            Object[] array = {Types.collected(element, arguments, at, count)};
            return body.call(Types.spliced(arguments, at, count, array));
        });
    }

    private Class<?> elementFor(int at, Class<?> arrayType) {
        MethodHandles.checkRange(at, 1, type);
        if (!type.parameters[at].isAssignableFrom(arrayType))
            throw new IllegalArgumentException("array type not assignable to argument");
        return Types.elementOf(arrayType);
    }

    public MethodHandle asVarargsCollector(Class<?> arrayType) {
        int last = type.parameters.length - 1;
        elementFor(last, arrayType);
        return new Varargs(type.changeParameterType(last, arrayType), body);
    }

    public MethodHandle withVarargs(boolean isVarargs) {
        return isVarargs ? asVarargsCollector(type.lastParameterType()) : asFixedArity();
    }

    public boolean isVarargsCollector() {
        return false;
    }

    public MethodHandle asFixedArity() {
        return this;
    }

    public String toString() {
        return "MethodHandle" + type;
    }
}
