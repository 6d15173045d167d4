package wkheap.bridge;

import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import wkheap.Lacking;
import wkheap.Members;

/** Our collections that have no public class are written as the JDK's that java would have made. */
public final class SerialViews {
    private static final int LIST_TAG = 1;

    private SerialViews() {}

    public static boolean isView(Class<?> type) {
        return Members.isOurs(type) && !Modifier.isPublic(type.getModifiers())
                && !Serializable.class.isAssignableFrom(type);
    }

    public static Lacking lacking(Class<?> type) {
        return new Lacking("the serial form of " + type.getName());
    }

    public static Object inJdk(Object view) throws ReflectiveOperationException {
        if (view == Collections.EMPTY_LIST) return make("Collections$EmptyList");
        if (view == Collections.EMPTY_SET) return make("Collections$EmptySet");
        if (view == Collections.EMPTY_MAP) return make("Collections$EmptyMap");
        Class<?> type = view.getClass();
        if (type == List.of().getClass()) return make("CollSer", LIST_TAG, ((List<?>) view).toArray());
        if (type != Arrays.asList().getClass()) throw lacking(type);
        return make("Arrays$ArrayList", SerialForm.get(view, type, "items"));
    }

    private static Object make(String name, Object... arguments) throws ReflectiveOperationException {
        Constructor<?> only = Class.forName("java.util." + name).getDeclaredConstructors()[0];
        only.setAccessible(true);
        return only.newInstance(arguments);
    }
}
