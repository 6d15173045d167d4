package java.lang.reflect;

import wkheap.Members;
import wkheap.Signature;

public final class Method extends Executable {
    private static final int BRIDGE = 0x40;

    private Method() {}

    public native Object invoke(Object receiver, Object... arguments)
            throws IllegalAccessException, InvocationTargetException;
    public native Object getDefaultValue();

    public Class<?> getDeclaringClass() {
        return Members.owner(number());
    }

    public String getName() {
        return Members.name(number());
    }

    public TypeVariable<Method>[] getTypeParameters() {
        return Signature.variables(Members.signature(number()), this);
    }

    public Class<?> getReturnType() {
        return Members.type(number());
    }

    public Type getGenericReturnType() {
        Signature signature = signature();
        return signature == null ? getReturnType() : signature.result();
    }

    public boolean isBridge() {
        return (getModifiers() & BRIDGE) != 0;
    }

    public boolean isDefault() {
        int modifiers = getModifiers() & (Modifier.PUBLIC | Modifier.ABSTRACT | Modifier.STATIC);
        return modifiers == Modifier.PUBLIC && getDeclaringClass().isInterface();
    }

    public int hashCode() {
        return getDeclaringClass().getName().hashCode() ^ getName().hashCode();
    }
}
