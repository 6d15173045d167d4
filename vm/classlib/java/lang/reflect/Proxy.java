package java.lang.reflect;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import wkheap.Members;

/** The VM writes the subclasses. There is one name space, so the loader makes no difference to them. */
public class Proxy implements Serializable {
    protected InvocationHandler h;

    protected Proxy(InvocationHandler h) {
        this.h = Objects.requireNonNull(h);
    }

    public static native boolean isProxyClass(Class<?> type);
    private static native Class<?> classFor(Class<?>[] interfaces);
    private static native Object make(Class<?>[] interfaces, Object h);
    /** Whatever overrides the method. */
    private static native Object invokeExactly(Object proxy, Method method, Object[] arguments);

    public static Class<?> getProxyClass(ClassLoader loader, Class<?>... interfaces) {
        return classFor(interfaces);
    }

    public static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces, InvocationHandler h) {
        return make(interfaces, Objects.requireNonNull(h));
    }

    public static InvocationHandler getInvocationHandler(Object proxy) {
        if (!isProxyClass(proxy.getClass())) throw new IllegalArgumentException("not a proxy instance");
        return ((Proxy) proxy).h;
    }

    static Object invokeDefault(Object proxy, Method method, Object[] arguments, Class<?> caller)
            throws IllegalAccessException {
        Class<?> owner = method.getDeclaringClass();
        if (!isProxyClass(proxy.getClass())) throw new IllegalArgumentException("'proxy' is not a proxy instance");
        if (!method.isDefault()) throw new IllegalArgumentException("\"" + method + "\" is not a default method");
        if (!Members.mayUse(caller, owner, owner, Modifier.PUBLIC)) Members.refuse(caller, owner, Modifier.PUBLIC);
        for (Class<?> each : proxy.getClass().getInterfaces()) {
            if (Arrays.asList(each.getMethods()).contains(method)) return invokeExactly(proxy, method, arguments);
        }
        throw new IllegalArgumentException("Can't invoke method: " + method);
    }

    /** Each method of a proxy calls this, with the number of the interface's. */
    private Object dispatch(int member, Object[] arguments) throws Throwable {
        Method method = (Method) Members.reflect(member);
        try {
            return h.invoke(this, method, arguments);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            throw mayThrow(method, checked) ? checked : new UndeclaredThrowableException(checked);
        }
    }

    /** Every interface that has the method must allow it. */
    private boolean mayThrow(Method method, Throwable checked) {
        for (Class<?> each : getClass().getInterfaces()) {
            for (Method other : each.getMethods()) {
                boolean isAlike = other.getName() == method.getName()
                        && Arrays.equals(other.getParameterTypes(), method.getParameterTypes());
                if (isAlike && !declares(other, checked)) return false;
            }
        }
        return declares(method, checked);
    }

    private static boolean declares(Method method, Throwable checked) {
        for (Class<?> type : method.getExceptionTypes()) {
            if (type.isInstance(checked)) return true;
        }
        return false;
    }
}
