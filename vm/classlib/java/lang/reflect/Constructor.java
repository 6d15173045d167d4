package java.lang.reflect;

import wkheap.Members;
import wkheap.Signature;

public final class Constructor<T> extends Executable {
    private Constructor() {}

    public native T newInstance(Object... arguments)
            throws InstantiationException, IllegalAccessException, InvocationTargetException;

    public Class<T> getDeclaringClass() {
        return (Class<T>) Members.owner(number());
    }

    public String getName() {
        return getDeclaringClass().getName();
    }

    public TypeVariable<Constructor<T>>[] getTypeParameters() {
        return Signature.variables(Members.signature(number()), this);
    }

    public int hashCode() {
        return getName().hashCode();
    }
}
