package java.lang.invoke;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

public final class MethodType implements Serializable {
    final Class<?> result;
    final Class<?>[] parameters;

    /** The array becomes its own. */
    MethodType(Class<?> result, Class<?>[] parameters) {
        for (Class<?> each : parameters) {
            if (Objects.requireNonNull(each) == void.class)
                throw new IllegalArgumentException("parameter type cannot be void");
        }
        if (parameters.length > 255) throw new IllegalArgumentException("bad parameter count " + parameters.length);
        this.result = Objects.requireNonNull(result);
        this.parameters = parameters;
    }

    public static MethodType methodType(Class<?> result) {
        return new MethodType(result, new Class<?>[0]);
    }

    public static MethodType methodType(Class<?> result, Class<?> parameter) {
        return new MethodType(result, new Class<?>[] {parameter});
    }

    public static MethodType methodType(Class<?> result, Class<?> first, Class<?>... rest) {
        return methodType(result, first).appendParameterTypes(rest);
    }

    public static MethodType methodType(Class<?> result, Class<?>[] parameters) {
        return new MethodType(result, parameters.clone());
    }

    public static MethodType methodType(Class<?> result, List<Class<?>> parameters) {
        return methodType(result, parameters.toArray(new Class<?>[0]));
    }

    public static MethodType methodType(Class<?> result, MethodType parameters) {
        return parameters.changeReturnType(result);
    }

    public static MethodType genericMethodType(int count) {
        return genericMethodType(count, false);
    }

    public static MethodType genericMethodType(int count, boolean endsWithArray) {
        MethodType type = new MethodType(Object.class, repeated(Object.class, count));
        return endsWithArray ? type.appendParameterTypes(Object[].class) : type;
    }

    static Class<?>[] repeated(Class<?> type, int count) {
        if (count < 0 || count > 255) throw new IllegalArgumentException("bad parameter count " + count);
        Class<?>[] types = new Class<?>[count];
        Arrays.fill(types, type);
        return types;
    }

    /** Every loader sees the same classes. */
    public static MethodType fromMethodDescriptorString(String descriptor, ClassLoader loader) {
        List<Class<?>> types = new ArrayList<>();
        int close = -1;
        for (int at = 1; at < descriptor.length(); at++) {
            if (descriptor.charAt(at) == ')' && close < 0) {
                close = types.size();
                continue;
            }
            int start = at;
            while (at < descriptor.length() - 1 && descriptor.charAt(at) == '[') at++;
            if (descriptor.charAt(at) == 'L') at = Math.max(at, descriptor.indexOf(';', at));
            types.add(Types.named(descriptor.substring(start, at + 1)));
        }
        if (!descriptor.startsWith("(") || close < 0 || close != types.size() - 1)
            throw new IllegalArgumentException("not a method descriptor: " + descriptor);
        return methodType(types.remove(close), types);
    }

    public Class<?> returnType() {
        return result;
    }

    public Class<?> parameterType(int index) {
        return parameters[index];
    }

    public Class<?> lastParameterType() {
        return parameters.length == 0 ? void.class : parameters[parameters.length - 1];
    }

    public int parameterCount() {
        return parameters.length;
    }

    public Class<?>[] parameterArray() {
        return parameters.clone();
    }

    public List<Class<?>> parameterList() {
        return List.of(parameters);
    }

    /** With others in place of the count of parameters that start at from. */
    MethodType spliced(int from, int count, Class<?>... others) {
        return new MethodType(result, Types.spliced(parameters, from, count, others));
    }

    public MethodType changeReturnType(Class<?> type) {
        return new MethodType(type, parameters);
    }

    public MethodType changeParameterType(int index, Class<?> type) {
        return spliced(index, 1, type);
    }

    public MethodType insertParameterTypes(int index, Class<?>... types) {
        return spliced(index, 0, types);
    }

    public MethodType insertParameterTypes(int index, List<Class<?>> types) {
        return spliced(index, 0, types.toArray(new Class<?>[0]));
    }

    public MethodType appendParameterTypes(Class<?>... types) {
        return insertParameterTypes(parameters.length, types);
    }

    public MethodType appendParameterTypes(List<Class<?>> types) {
        return insertParameterTypes(parameters.length, types);
    }

    public MethodType dropParameterTypes(int from, int to) {
        return spliced(from, to - from);
    }

    private MethodType mapped(UnaryOperator<Class<?>> change) {
        Class<?>[] types = parameterArray();
        for (int i = 0; i < types.length; i++) types[i] = change.apply(types[i]);
        return new MethodType(change.apply(result), types);
    }

    public MethodType erase() {
        return mapped(type -> type.isPrimitive() ? type : Object.class);
    }

    public MethodType generic() {
        return genericMethodType(parameters.length);
    }

    public MethodType wrap() {
        return mapped(Types::boxOf);
    }

    public MethodType unwrap() {
        Class<?> plain = Types.primitiveOf(result);
        return mapped(type -> type == Void.class ? type : Types.primitiveOf(type)).changeReturnType(plain);
    }

    public boolean hasPrimitives() {
        return !equals(wrap());
    }

    public boolean hasWrappers() {
        return !equals(unwrap());
    }

    public String toMethodDescriptorString() {
        StringBuilder text = new StringBuilder("(");
        for (Class<?> each : parameters) text.append(Types.descriptorOf(each));
        return text.append(')').append(Types.descriptorOf(result)).toString();
    }

    public String descriptorString() {
        return toMethodDescriptorString();
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof MethodType)) return false;
        return result == ((MethodType) other).result && Arrays.equals(parameters, ((MethodType) other).parameters);
    }

    public int hashCode() {
        int hash = 31 + result.hashCode();
        for (Class<?> each : parameters) hash = hash * 31 + each.hashCode();
        return hash;
    }

    public String toString() {
        StringBuilder text = new StringBuilder("(");
        for (Class<?> each : parameters) text.append(text.length() > 1 ? "," : "").append(each.getSimpleName());
        return text.append(')').append(result.getSimpleName()).toString();
    }
}
