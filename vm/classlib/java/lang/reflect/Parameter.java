package java.lang.reflect;

import java.lang.annotation.Annotation;
import wkheap.Annotations;
import wkheap.Members;

public final class Parameter implements AnnotatedElement {
    private static final int MANDATED = 0x8000;

    private final Executable executable;
    private final int index;

    Parameter(Executable executable, int index) {
        this.executable = executable;
        this.index = index;
    }

    public Executable getDeclaringExecutable() {
        return executable;
    }

    public boolean isNamePresent() {
        return Members.parameterName(executable.number(), index) != null;
    }

    public String getName() {
        String name = Members.parameterName(executable.number(), index);
        return name == null ? "arg" + index : name;
    }

    public int getModifiers() {
        return Math.max(0, Members.parameterModifiers(executable.number(), index));
    }

    public boolean isImplicit() {
        return (getModifiers() & MANDATED) != 0;
    }

    public boolean isSynthetic() {
        return (getModifiers() & Members.SYNTHETIC) != 0;
    }

    public boolean isVarArgs() {
        return executable.isVarArgs() && index == executable.getParameterCount() - 1;
    }

    public Class<?> getType() {
        return executable.getParameterTypes()[index];
    }

    /** A signature leaves out the parameters that the compiler has added, which only their modifiers tell. */
    public Type getParameterizedType() {
        Type[] types = executable.getGenericParameterTypes();
        if (types.length == executable.getParameterCount()) return types[index];
        int written = 0;
        for (int i = 0; i <= index; i++) {
            int modifiers = Members.parameterModifiers(executable.number(), i);
            boolean isAdded = (modifiers & (MANDATED | Members.SYNTHETIC)) != 0;
            if (i == index && (isAdded || written >= types.length)) return getType();
            if (!isAdded) written++;
        }
        return types[written - 1];
    }

    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return Annotations.find(getDeclaredAnnotations(), type);
    }

    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    public Annotation[] getDeclaredAnnotations() {
        return executable.getParameterAnnotations()[index];
    }

    public boolean equals(Object other) {
        return other instanceof Parameter && ((Parameter) other).executable.equals(executable)
                && ((Parameter) other).index == index;
    }

    public int hashCode() {
        return executable.hashCode() ^ index;
    }

    public String toString() {
        String type = getParameterizedType().getTypeName();
        String modifiers = getModifiers() == 0 ? "" : Modifier.toString(getModifiers()) + ' ';
        return modifiers + (isVarArgs() ? Executable.dotted(type) : type) + ' ' + getName();
    }
}
