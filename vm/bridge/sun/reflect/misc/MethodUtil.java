package sun.reflect.misc;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import wkheap.Lacking;

/** Management and java.beans call a program's choice of method through this, which must lend it no rights. */
public final class MethodUtil {
    private MethodUtil() {}

    public static Method getMethod(Class<?> owner, String name, Class<?>[] parameters) throws NoSuchMethodException {
        return owner.getMethod(name, parameters);
    }

    public static Object invoke(Method method, Object target, Object[] arguments)
            throws InvocationTargetException, IllegalAccessException {
        Class<?> owner = method.getDeclaringClass();
        String place = owner.getPackageName();
        boolean isOpen = Modifier.isPublic(method.getModifiers() & owner.getModifiers())
                && owner.getModule().isExported(place);
        if (!isOpen && !method.isAccessible()) throw new IllegalAccessException(method + " is not public");
        if (owner == Class.class && method.getName().equals("newInstance")
                || place.equals("java.lang.reflect") || place.equals("java.lang.invoke"))
            throw new Lacking("reflection by way of a bean");
        return method.invoke(target, arguments);
    }
}
