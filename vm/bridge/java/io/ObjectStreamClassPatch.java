package java.io;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.security.ProtectionDomain;
import java.util.Arrays;
import wkheap.Lacking;
import wkheap.Members;
import wkheap.bridge.SerialForm;
import wkheap.bridge.SerialViews;

/**
 * A class of ours goes into a stream as the JDK's of its name does: as it is if their fields are the same, and
 * else by its SerialForm. One that has neither is a gap, since its bytes would not be java's.
 */
final class ObjectStreamClassPatch {
    private static native boolean isAsInJdk(Class<?> type);
    private static native long versionInJdk(Class<?> type);
    private static native boolean hasInitializer(Class<?> type);
    /** Runs only the constructor given, which is a superclass's. */
    private static native Object allocate(Class<?> type, Constructor<?> constructor)
            throws InstantiationException, InvocationTargetException;

    static native ObjectStreamClass own$lookup(Class<?> type, boolean all);
    static native Long own$getDeclaredSUID(Class<?> type);
    static native ObjectStreamField[] own$getSerialFields(Class<?> type);
    static native Method own$getPrivateMethod(Class<?> type, String name, Class<?>[] parameters, Class<?> result);
    static native boolean own$hasWriteReplaceMethod(ObjectStreamClass self);
    static native Object own$invokeWriteReplace(ObjectStreamClass self, Object object);
    static native void own$invokeWriteObject(ObjectStreamClass self, Object object, ObjectOutputStream out);
    static native void own$invokeReadObject(ObjectStreamClass self, Object object, ObjectInputStream in);
    static native void own$invokeReadObjectNoData(ObjectStreamClass self, Object object);
    static native void own$checkDefaultSerialize(ObjectStreamClass self);
    static native void own$getPrimFieldValues(ObjectStreamClass self, Object object, byte[] values);
    static native void own$getObjFieldValues(ObjectStreamClass self, Object object, Object[] values);

    static void initNative() {}

    static boolean hasStaticInitializer(Class<?> type) {
        return hasInitializer(type);
    }

    static ProtectionDomain[] getProtectionDomains(ObjectStreamClass self, Constructor<?> constructor, Class<?> type) {
        return null;
    }

    static ObjectStreamClass lookup(Class<?> type, boolean all) {
        boolean isSerializable = Serializable.class.isAssignableFrom(type);
        if (type.isHidden() && isSerializable) throw new Lacking("the serial form of a lambda");
        // A superclass or an object's class that is ours alone is not looked into, unless it is to be written.
        boolean matters = Members.isOurs(type) && (isSerializable || Modifier.isPublic(type.getModifiers()));
        boolean isBuiltIn = type == String.class || type == Class.class || Enum.class.isAssignableFrom(type);
        if (matters && !isBuiltIn && SerialForm.of(type) == null && !isAsInJdk(type)) throw SerialViews.lacking(type);
        return own$lookup(type, all);
    }

    static Long getDeclaredSUID(Class<?> type) {
        return Members.isOurs(type) ? (Long) versionInJdk(type) : own$getDeclaredSUID(type);
    }

    static ObjectStreamField[] getSerialFields(Class<?> type) {
        if (type == String.class || type == Class.class) return ObjectStreamClass.NO_FIELDS;
        SerialForm form = SerialForm.of(type);
        if (form == null) return own$getSerialFields(type);
        ObjectStreamField[] fields = form.fields();
        Arrays.sort(fields);
        return fields;
    }

    /** For a form, any method will do: it only says that there is one. */
    static Method getPrivateMethod(Class<?> type, String name, Class<?>[] parameters, Class<?> result)
            throws NoSuchMethodException {
        SerialForm form = SerialForm.of(type);
        if (form == null) return own$getPrivateMethod(type, name, parameters, result);
        return name.equals("writeObject") && !form.writesMore() ? null : Object.class.getMethod("toString");
    }

    static Constructor<?> getSerializableConstructor(Class<?> type) {
        Class<?> above = type;
        boolean runsOwn = type == StringBuilder.class; // Reflection cannot give it an array.
        while (above != null && !runsOwn && Serializable.class.isAssignableFrom(above)) above = above.getSuperclass();
        try {
            Constructor<?> found = above == null ? null : above.getDeclaredConstructor();
            if (found == null || Modifier.isPrivate(found.getModifiers())) return null;
            boolean isOpen = (found.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
            return isOpen || Members.mayUse(type, above, null, 0) ? found : null;
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    static Object newInstance(ObjectStreamClass self) throws ReflectiveOperationException {
        Class<?> type = self.forClass();
        if (type == String.class || type == Class.class || Enum.class.isAssignableFrom(type)) {
            throw new InstantiationException(type.getName());
        }
        return allocate(type, self.isExternalizable() ? type.getConstructor() : getSerializableConstructor(type));
    }

    static boolean hasWriteReplaceMethod(ObjectStreamClass self) {
        return SerialViews.isView(self.forClass()) || own$hasWriteReplaceMethod(self);
    }

    static Object invokeWriteReplace(ObjectStreamClass self, Object object) throws ReflectiveOperationException {
        return SerialViews.isView(self.forClass()) ? SerialViews.inJdk(object) : own$invokeWriteReplace(self, object);
    }

    static void invokeWriteObject(ObjectStreamClass self, Object object, ObjectOutputStream out) throws Exception {
        SerialForm form = SerialForm.of(self.forClass());
        if (form == null) own$invokeWriteObject(self, object, out);
        else form.write(object, out);
    }

    static void invokeReadObject(ObjectStreamClass self, Object object, ObjectInputStream in) throws Exception {
        SerialForm form = SerialForm.of(self.forClass());
        if (form == null) own$invokeReadObject(self, object, in);
        else form.read(object, in);
    }

    static void invokeReadObjectNoData(ObjectStreamClass self, Object object) throws InvalidObjectException {
        if (SerialForm.of(self.forClass()) != null) throw new InvalidObjectException("no data for " + self.getName());
        own$invokeReadObjectNoData(self, object);
    }

    static void checkDefaultSerialize(ObjectStreamClass self) {
        if (SerialForm.of(self.forClass()) == null) own$checkDefaultSerialize(self);
    }

    static void getPrimFieldValues(ObjectStreamClass self, Object object, byte[] values) throws Exception {
        SerialForm form = SerialForm.of(self.forClass());
        if (form == null) own$getPrimFieldValues(self, object, values);
        else System.arraycopy(form.numbers(object), 0, values, 0, self.getPrimDataSize());
    }

    static void getObjFieldValues(ObjectStreamClass self, Object object, Object[] values) {
        SerialForm form = SerialForm.of(self.forClass());
        if (form == null) own$getObjFieldValues(self, object, values);
        else System.arraycopy(form.objects(object), 0, values, 0, self.getNumObjFields());
    }
}
