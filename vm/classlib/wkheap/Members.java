package wkheap;

import java.lang.annotation.Annotation;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;

/** What the VM knows of a field, a method, a constructor or a record component, given its number. */
public final class Members {
    public static final int SYNTHETIC = 0x1000;
    public static final int ANNOTATION = 0x2000;
    public static final int ENUM = 0x4000;

    private Members() {}

    public static native Object reflect(int member);
    public static native String name(int member);
    public static native Class<?> owner(int member);
    public static native int modifiers(int member);
    /** Of a field, or of a method's result. */
    public static native Class<?> type(int member);
    public static native int parameterCount(int member);
    public static native Class<?>[] parameterTypes(int member);
    public static native Class<?>[] exceptionTypes(int member);
    /** These three return null if the class file does not say. */
    public static native String signature(int member);
    public static native String signature(Class<?> type);
    public static native String parameterName(int member, int index);
    /** These two return -1 then. */
    public static native int parameterModifiers(int member, int index);
    public static native int annotatedParameters(int member);
    /** Those that are declared, of one type unless that is null. */
    public static native Annotation[] annotations(int member, Class<?> only);
    public static native Annotation[] annotations(Class<?> type, Class<?> only);
    public static native Annotation[] parameterAnnotations(int member, int index);
    /** Those of a type within a declaration. `type_annotations` in classfile/attributes.py spells the place. */
    public static native Annotation[] typeAnnotations(Class<?> type, String place);
    public static native Annotation[] typeAnnotations(Executable member, String place);
    public static native Annotation[] typeAnnotations(Field member, String place);
    public static native Annotation[] typeAnnotations(RecordComponent member, String place);
    /** Whether it is of the core or the bridge, and so may differ within from the JDK's. */
    public static native boolean isOurs(Class<?> type);
    /** The class of a running method: 0 is the one that asks, and 1 its caller. Returns null past the last. */
    public static native Class<?> caller(int depth);
    /** The target is the class of the object, or null for a static member. */
    public static native boolean mayUse(Class<?> user, Class<?> owner, Class<?> target, int modifiers);

    public static void refuse(Class<?> user, Class<?> owner, int modifiers) throws IllegalAccessException {
        throw new IllegalAccessException(placed(user) + " cannot access a member of " + placed(owner)
                + " with modifiers \"" + Modifier.toString(modifiers) + '"');
    }

    private static String placed(Class<?> type) {
        return type.getClassLoader() == null ? type + " (in " + type.getModule() + ")" : type.toString();
    }

    /** The modifiers, each with a space after it. */
    public static String prefix(int modifiers) {
        return modifiers == 0 ? "" : Modifier.toString(modifiers) + ' ';
    }
}
