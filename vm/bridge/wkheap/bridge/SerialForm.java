package wkheap.bridge;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamField;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import wkheap.Members;

/**
 * How one of our classes is written and read, by the serial form that is specified for the JDK's.
 *
 * <p>An object may be of a subclass, whose methods must not run. So a form works on a plain object of its own class,
 * and copies the fields between the two.
 */
public abstract class SerialForm {
    private final Object[] namesAndTypes;

    SerialForm(Object... namesAndTypes) {
        this.namesAndTypes = namesAndTypes;
    }

    /** Returns null if the class has none. */
    public static SerialForm of(Class<?> type) {
        if (type == null || !Members.isOurs(type)) return null;
        SerialForm form = CollectionForms.of(type);
        return form == null ? ValueForms.of(type) : form;
    }

    public final ObjectStreamField[] fields() {
        ObjectStreamField[] fields = new ObjectStreamField[namesAndTypes.length / 2];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = new ObjectStreamField((String) namesAndTypes[2 * i], (Class<?>) namesAndTypes[2 * i + 1]);
        }
        return fields;
    }

    public abstract void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException;

    /** Whether it has `write`. If not, its fields are all that is written, from `numbers` and `objects`. */
    public boolean writesMore() {
        return true;
    }

    public void write(Object object, ObjectOutputStream out) throws IOException {}

    /** These two give the fields in the order of their names. */
    public byte[] numbers(Object object) {
        return new byte[0];
    }

    public Object[] objects(Object object) {
        return new Object[0];
    }

    static void putFields(ObjectOutputStream out, Object... namesAndValues) throws IOException {
        ObjectOutputStream.PutField fields = out.putFields();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            String name = (String) namesAndValues[i];
            Object value = namesAndValues[i + 1];
            if (value instanceof Integer) fields.put(name, (int) (Integer) value);
            else if (value instanceof Float) fields.put(name, (float) (Float) value);
            else fields.put(name, value);
        }
        out.writeFields();
    }

    static int readCount(ObjectInputStream in) throws IOException {
        int count = in.readInt();
        if (count < 0) throw new InvalidObjectException("Illegal size: " + count);
        return count;
    }

    static Object get(Object object, Class<?> owner, String name) {
        try {
            return opened(owner.getDeclaredField(name)).get(object);
        } catch (ReflectiveOperationException e) {
            throw new InternalError(e);
        }
    }

    static void set(Object object, Class<?> owner, String name, Object value) {
        try {
            opened(owner.getDeclaredField(name)).set(object, value);
        } catch (ReflectiveOperationException e) {
            throw new InternalError(e);
        }
    }

    /** A plain object takes the state of one that may be of a subclass. */
    static <T> T like(Object object, T plain) {
        copy(object, plain, plain.getClass());
        return plain;
    }

    /** And the other way round. */
    static void fill(Object object, Object plain) {
        copy(plain, object, plain.getClass());
    }

    private static void copy(Object from, Object to, Class<?> type) {
        try {
            for (; type != null; type = type.getSuperclass()) {
                for (Field each : type.getDeclaredFields()) {
                    if (!Modifier.isStatic(each.getModifiers())) opened(each).set(to, each.get(from));
                }
            }
        } catch (IllegalAccessException e) {
            throw new InternalError(e);
        }
    }

    private static Field opened(Field field) {
        field.setAccessible(true);
        return field;
    }
}
