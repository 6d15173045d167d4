package java.lang;

import java.io.InputStream;
import java.io.Serializable;
import wkheap.ResourceInput;

/** Made only by the VM, which relies on word being the only field. */
public final class Class<T> implements Serializable {
    private int word;

    private Class() {}

    public static native Class<?> forName(String name) throws ClassNotFoundException;
    /** Does not initialise the class. */
    static native Class<?> load(String name) throws ClassNotFoundException;
    static native Class<?> primitive(char descriptor);
    /** Returns null unless this is an enum. */
    native Object[] enumValues();
    public native String getName();
    public native String getSimpleName();
    public native T newInstance() throws InstantiationException, IllegalAccessException;
    public native boolean isInstance(Object object);
    public native boolean isAssignableFrom(Class<?> other);
    public native boolean isInterface();
    public native boolean isArray();
    public native boolean isPrimitive();
    public native Class<? super T> getSuperclass();
    public native Class<?> getComponentType();
    public native Class<?>[] getInterfaces();
    public native int getModifiers();

    public static Class<?> forName(String name, boolean initialize, ClassLoader loader)
        throws ClassNotFoundException {
        return initialize ? forName(name) : load(name);
    }

    public boolean isAnonymousClass() {
        return getSimpleName().isEmpty();
    }

    /** A member's name is its outer class's, a dollar and its own. A local class has digits after the dollar. */
    public String getCanonicalName() {
        if (isArray()) {
            String element = getComponentType().getCanonicalName();
            return element == null ? null : element + "[]";
        }
        String name = getName();
        String simple = getSimpleName();
        int before = name.length() - simple.length() - 1;
        if (before < 0 || name.charAt(before) == '.') return name;
        if (name.charAt(before) != '$') return null;
        try {
            String outer = load(name.substring(0, before)).getCanonicalName();
            return outer == null ? null : outer + '.' + simple;
        } catch (ClassNotFoundException e) {
            throw new NoClassDefFoundError(e.getMessage());
        }
    }

    public boolean isEnum() {
        return getSuperclass() == (Object) Enum.class;
    }

    public boolean isRecord() {
        return getSuperclass() == (Object) Record.class;
    }

    public boolean desiredAssertionStatus() {
        return false;
    }

    public ClassLoader getClassLoader() {
        return ClassLoader.getSystemClassLoader();
    }

    public T[] getEnumConstants() {
        Object[] values = enumValues();
        return values == null ? null : (T[]) values.clone();
    }

    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T) object;
        throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
    }

    public <U> Class<? extends U> asSubclass(Class<U> type) {
        if (!type.isAssignableFrom(this)) throw new ClassCastException(toString()); return (Class<? extends U>) this;
    }

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public String getPackageName() {
        if (isArray()) return getComponentType().getPackageName();
        if (isPrimitive()) return "java.lang";
        String name = getName();
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    public InputStream getResourceAsStream(String name) {
        if (name.length() > 0 && name.charAt(0) == '/') return ResourceInput.open(name.substring(1));
        String folder = getPackageName().replace('.', '/');
        return ResourceInput.open(folder.isEmpty() ? name : folder + '/' + name);
    }

    public String toString() {
        return isPrimitive() ? getName() : (isInterface() ? "interface " : "class ").concat(getName());
    }
}
