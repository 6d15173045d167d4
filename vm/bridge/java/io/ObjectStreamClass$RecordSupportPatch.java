package java.io;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;

/** One plain method makes any record, in place of a chain of handles for each. */
final class ObjectStreamClass$RecordSupportPatch {
    static void classInit() {}

    static MethodHandle deserializationCtr(ObjectStreamClass found) throws ReflectiveOperationException {
        MethodType type = MethodType.methodType(Object.class, ObjectStreamClass.class, byte[].class, Object[].class);
        Class<?> own = ObjectStreamClass$RecordSupportPatch.class;
        return MethodHandles.lookup().findStatic(own, "make", type).bindTo(found);
    }

    static Object make(ObjectStreamClass found, byte[] numbers, Object[] objects) throws Throwable {
        RecordComponent[] components = found.forClass().getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        Object[] values = new Object[components.length];
        for (int i = 0; i < values.length; i++) {
            types[i] = components[i].getType();
            ObjectStreamField field = found.getField(components[i].getName());
            if (field == null) values[i] = Array.get(Array.newInstance(types[i], 1), 0);
            else if (field.isPrimitive()) values[i] = number(field, numbers);
            else values[i] = types[i].cast(objects[field.getOffset()]);
        }
        Constructor<?> canonical = found.forClass().getDeclaredConstructor(types);
        canonical.setAccessible(true);
        try {
            return canonical.newInstance(values);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private static Object number(ObjectStreamField field, byte[] numbers) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(numbers));
        in.skipBytes(field.getOffset());
        switch (field.getTypeCode()) {
            case 'Z': return in.readBoolean();
            case 'B': return in.readByte();
            case 'C': return in.readChar();
            case 'S': return in.readShort();
            case 'I': return in.readInt();
            case 'J': return in.readLong();
            case 'F': return in.readFloat();
            default: return in.readDouble();
        }
    }
}
