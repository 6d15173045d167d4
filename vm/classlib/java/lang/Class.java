package java.lang;

import java.io.InputStream;
import java.io.Serializable;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.List;
import wkheap.Annotations;
import wkheap.Members;
import wkheap.Native;
import wkheap.ResourceInput;
import wkheap.Signature;

/** Made only by the VM, which relies on word being the only field. */
public final class Class<T> implements Serializable, GenericDeclaration, Type, AnnotatedElement {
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
    public native boolean isHidden();
    public native Class<?> getDeclaringClass();
    public native Class<?>[] getDeclaredClasses();
    public native Class<?> getNestHost();
    public native Class<?>[] getNestMembers();
    public native Class<?>[] getPermittedSubclasses();
    public native RecordComponent[] getRecordComponents();
    native boolean isLibrary();
    /** Returns null for the unnamed module. */
    private native String moduleName();
    /** These two return null unless this is a local or an anonymous class. */
    private native Class<?> localHost();
    private native Object enclosingExecutable();
    /** A kind is one of Kind's. What is not declared is public, and may be inherited. */
    private native Object[] members(int kind, boolean declared);
    /** Returns null if there is none. */
    private native Object member(int kind, boolean declared, String name, Class<?>[] parameters);

    /** Constants here would give this class an initialiser's work. */
    private interface Kind {
        int FIELD = 0;
        int METHOD = 1;
        int CONSTRUCTOR = 2;
    }

    public static Class<?> forName(String name, boolean initialize, ClassLoader loader)
        throws ClassNotFoundException {
        Class<?> found = ClassLoader.load(name, loader);
        return initialize ? forName(name) : found;
    }

    public static Class<?> forName(Module module, String name) {
        try {
            Class<?> found = load(name);
            return found.getModule() == module ? found : null;
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    /** The JDK's collections have names where ours may not, and binders such as Gson skip what has none. */
    public boolean isAnonymousClass() {
        return getSimpleName().isEmpty() && !Members.isOurs(this);
    }

    public boolean isLocalClass() {
        return localHost() != null && !isAnonymousClass() && !Members.isOurs(this);
    }

    public boolean isMemberClass() {
        return localHost() == null && getDeclaringClass() != null;
    }

    public boolean isAnnotation() {
        return (getModifiers() & Members.ANNOTATION) != 0;
    }

    public boolean isSynthetic() {
        return (getModifiers() & Members.SYNTHETIC) != 0;
    }

    public boolean isSealed() {
        return getPermittedSubclasses() != null;
    }

    public boolean isNestmateOf(Class<?> other) {
        return getNestHost() == other.getNestHost();
    }

    public Class<?> getEnclosingClass() {
        Class<?> host = localHost();
        return host == null ? getDeclaringClass() : host;
    }

    public Method getEnclosingMethod() {
        Object found = enclosingExecutable();
        return found instanceof Method ? (Method) found : null;
    }

    public Constructor<?> getEnclosingConstructor() {
        Object found = enclosingExecutable();
        return found instanceof Constructor ? (Constructor<?>) found : null;
    }

    public Class<?>[] getClasses() {
        List<Class<?>> found = new ArrayList<>();
        for (Class<?> owner = this; owner != null; owner = owner.getSuperclass()) {
            for (Class<?> each : owner.getDeclaredClasses()) {
                if (Modifier.isPublic(each.getModifiers())) found.add(each);
            }
        }
        return found.toArray(new Class<?>[0]);
    }

    public String getCanonicalName() {
        if (isArray()) {
            String element = getComponentType().getCanonicalName();
            return element == null ? null : element + "[]";
        }
        if (isHidden() || isAnonymousClass() || localHost() != null) return null;
        if (getDeclaringClass() == null) return getName();
        String outer = getDeclaringClass().getCanonicalName();
        return outer == null ? null : outer + '.' + getSimpleName();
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
        if (isDefined()) return DefinedClasses.loaderOf(getName());
        return isLibrary() ? null : ClassLoader.getSystemClassLoader();
    }

    /** Whether a program's loader has made it from bytes. */
    native boolean isDefined();

    public Module getModule() {
        return Module.named(moduleName());
    }

    public Package getPackage() {
        return isArray() || isPrimitive() ? null : Package.of(this);
    }

    public Object[] getSigners() {
        return null;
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
        if (!type.isAssignableFrom(this)) throw new ClassCastException(toString());
        return (Class<? extends U>) this;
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
        return ResourceInput.open(resourceName(name));
    }

    String resourceName(String name) {
        if (name.length() > 0 && name.charAt(0) == '/') return name.substring(1);
        String folder = getPackageName().replace('.', '/');
        return folder.isEmpty() ? name : folder + '/' + name;
    }

    public Field[] getFields() {
        return (Field[]) members(Kind.FIELD, false);
    }

    public Field getField(String name) throws NoSuchFieldException {
        return field(false, name);
    }

    public Field[] getDeclaredFields() {
        return (Field[]) members(Kind.FIELD, true);
    }

    public Field getDeclaredField(String name) throws NoSuchFieldException {
        return field(true, name);
    }

    public Method[] getMethods() {
        return (Method[]) members(Kind.METHOD, false);
    }

    public Method getMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return (Method) executable(Kind.METHOD, false, name, parameters);
    }

    public Method[] getDeclaredMethods() {
        return (Method[]) members(Kind.METHOD, true);
    }

    public Method getDeclaredMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return (Method) executable(Kind.METHOD, true, name, parameters);
    }

    public Constructor<?>[] getConstructors() {
        return (Constructor<?>[]) members(Kind.CONSTRUCTOR, false);
    }

    public Constructor<T> getConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return (Constructor<T>) executable(Kind.CONSTRUCTOR, false, null, parameters);
    }

    public Constructor<?>[] getDeclaredConstructors() {
        return (Constructor<?>[]) members(Kind.CONSTRUCTOR, true);
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return (Constructor<T>) executable(Kind.CONSTRUCTOR, true, null, parameters);
    }

    private Field field(boolean declared, String name) throws NoSuchFieldException {
        Object found = member(Kind.FIELD, declared, name, null);
        if (found == null) throw new NoSuchFieldException(name);
        return (Field) found;
    }

    private Object executable(int kind, boolean declared, String name, Class<?>[] parameters)
            throws NoSuchMethodException {
        Object found = member(kind, declared, name, parameters);
        if (found != null) return found;
        StringBuilder text = new StringBuilder(getName() + '.' + (name == null ? "<init>" : name) + '(');
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            text.append(i == 0 ? "" : ",").append(parameters[i] == null ? null : parameters[i].getName());
        }
        throw new NoSuchMethodException(text.append(')').toString());
    }

    public TypeVariable<Class<T>>[] getTypeParameters() {
        return Signature.variables(Members.signature(this), this);
    }

    public Type getGenericSuperclass() {
        String text = isInterface() ? null : Members.signature(this);
        return text == null ? getSuperclass() : new Signature(text, this).superclass();
    }

    public Type[] getGenericInterfaces() {
        String text = Members.signature(this);
        return text == null ? getInterfaces() : new Signature(text, this).interfaces();
    }

    public <A extends Annotation> A getAnnotation(Class<A> type) {
        return Annotations.inherited(this, type);
    }

    public <A extends Annotation> A getDeclaredAnnotation(Class<A> type) {
        return Annotations.find(Members.annotations(this, type), type);
    }

    public Annotation[] getAnnotations() {
        return Annotations.inherited(this);
    }

    public Annotation[] getDeclaredAnnotations() {
        return Members.annotations(this, null);
    }

    public Class<?> componentType() {
        return getComponentType();
    }

    public Class<?> arrayType() {
        return Native.newArray(this, 0).getClass();
    }

    public String descriptorString() {
        if (this == (Object) void.class) return "V";
        return arrayType().getName().substring(1).replace('.', '/');
    }

    public String toGenericString() {
        if (isPrimitive()) return getName();
        if (isArray()) {
            String element = getComponentType().toGenericString();
            int end = element.indexOf('<');
            return element.substring(element.lastIndexOf(' ', end < 0 ? element.length() : end) + 1) + "[]";
        }
        String kind = isAnnotation() ? "@interface " : isInterface() ? "interface " : isEnum() ? "enum "
                : isRecord() ? "record " : "class ";
        return Members.prefix(getModifiers() & Modifier.classModifiers()) + kind + getName()
                + Signature.declared(getTypeParameters());
    }

    public String toString() {
        return isPrimitive() ? getName() : (isInterface() ? "interface " : "class ").concat(getName());
    }
}
