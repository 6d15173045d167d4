package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.lang.annotation.AnnotationFormatError;
import wkheap.Members;
import wkheap.Signature;

public abstract class Executable extends AccessibleObject implements Member, GenericDeclaration {
    private static final int VARARGS = 0x80;

    Executable() {}

    public abstract Class<?> getDeclaringClass();
    public abstract String getName();
    public abstract TypeVariable<?>[] getTypeParameters();

    public int getModifiers() {
        return Members.modifiers(number());
    }

    public boolean isSynthetic() {
        return (getModifiers() & Members.SYNTHETIC) != 0;
    }

    public boolean isVarArgs() {
        return (getModifiers() & VARARGS) != 0;
    }

    public int getParameterCount() {
        return Members.parameterCount(number());
    }

    public Class<?>[] getParameterTypes() {
        return Members.parameterTypes(number());
    }

    public Class<?>[] getExceptionTypes() {
        return Members.exceptionTypes(number());
    }

    /** Returns null if it has none. */
    final Signature signature() {
        String text = Members.signature(number());
        return text == null ? null : new Signature(text, this);
    }

    public Type[] getGenericParameterTypes() {
        Signature signature = signature();
        return signature == null ? getParameterTypes() : signature.parameters();
    }

    public Type[] getGenericExceptionTypes() {
        Signature signature = signature();
        Type[] types = signature == null ? null : signature.exceptions();
        return types == null || types.length == 0 ? getExceptionTypes() : types;
    }

    public Parameter[] getParameters() {
        Parameter[] parameters = new Parameter[getParameterCount()];
        for (int i = 0; i < parameters.length; i++) {
            Members.parameterModifiers(number(), i); // It throws if they are malformed.
            parameters[i] = new Parameter(this, i);
        }
        return parameters;
    }

    /** The compiler leaves out the parameters that it has added to a constructor. */
    public Annotation[][] getParameterAnnotations() {
        int count = getParameterCount();
        int annotated = Members.annotatedParameters(number());
        int skipped = 0;
        if (annotated >= 0 && annotated != count) {
            Class<?> owner = getDeclaringClass();
            if (this instanceof Method || annotated > count) {
                throw new AnnotationFormatError("Parameter annotations don't match number of parameters");
            }
            if (owner.isLocalClass() || owner.isAnonymousClass()) count = annotated;
            else skipped = count - annotated;
        }
        Annotation[][] all = new Annotation[count][];
        for (int i = 0; i < count; i++) all[i] = Members.parameterAnnotations(number(), i - skipped);
        return all;
    }

    public boolean equals(Object other) {
        return other instanceof Executable && ((Executable) other).number() == number();
    }

    public String toString() {
        return text(false);
    }

    public String toGenericString() {
        return text(true);
    }

    private String text(boolean isGeneric) {
        Method method = this instanceof Method ? (Method) this : null;
        int modifiers = getModifiers() & Modifier.methodModifiers();
        int access = modifiers & Modifier.constructorModifiers();
        StringBuilder text = new StringBuilder(Members.prefix(access));
        if (method != null && method.isDefault()) text.append("default ");
        text.append(Members.prefix(modifiers & ~access));
        String variables = isGeneric ? Signature.declared(getTypeParameters()) : "";
        if (!variables.isEmpty()) text.append(variables).append(' ');
        if (method != null) {
            text.append((isGeneric ? method.getGenericReturnType() : method.getReturnType()).getTypeName());
            text.append(' ').append(getDeclaringClass().getTypeName()).append('.');
        }
        String parameters = Signature.names(isGeneric ? getGenericParameterTypes() : getParameterTypes(), ",");
        text.append(getName()).append('(').append(isGeneric && isVarArgs() ? dotted(parameters) : parameters);
        Type[] exceptions = isGeneric ? getGenericExceptionTypes() : getExceptionTypes();
        return text.append(exceptions.length == 0 ? ")" : ") throws " + Signature.names(exceptions, ",")).toString();
    }

    static String dotted(String array) {
        return array.endsWith("[]") ? array.substring(0, array.length() - 2) + "..." : array;
    }
}
