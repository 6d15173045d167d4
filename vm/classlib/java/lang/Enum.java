package java.lang;

import java.io.Serializable;

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    private final String name;
    private final int ordinal;

    protected Enum(String name, int ordinal) {
        this.name = name;
        this.ordinal = ordinal;
    }

    public final String name() {
        return name;
    }

    public final int ordinal() {
        return ordinal;
    }

    public String toString() {
        return name;
    }

    public final boolean equals(Object other) {
        return this == other;
    }

    public final int hashCode() {
        return super.hashCode();
    }

    protected final Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    public final int compareTo(E other) {
        Enum<?> that = other;
        if (getClass() != that.getClass() && getDeclaringClass() != that.getDeclaringClass()) {
            throw new ClassCastException();
        }
        return ordinal - that.ordinal;
    }

    public final Class<E> getDeclaringClass() {
        Class<?> type = getClass();
        return (Class<E>) (type.isEnum() ? type : type.getSuperclass());
    }

    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        Object[] values = type.enumValues();
        if (values == null) throw new IllegalArgumentException(type.getName() + " is not an enum class");
        if (name == null) throw new NullPointerException("Name is null");
        for (Object value : values) {
            if (((Enum<?>) value).name.equals(name)) return (T) value;
        }
        throw new IllegalArgumentException("No enum constant " + type.getCanonicalName() + '.' + name);
    }
}
