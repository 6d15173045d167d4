package java.lang.invoke;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;

public final class MethodHandleProxies {
    private MethodHandleProxies() {}

    public static <T> T asInterfaceInstance(Class<T> type, MethodHandle target) {
        if (!type.isInterface() || !Modifier.isPublic(type.getModifiers()))
            throw new IllegalArgumentException("not a public interface: " + type.getName());
        String name = null;
        for (Method each : type.getMethods()) {
            if (!Modifier.isAbstract(each.getModifiers()) || isObjects(each)) continue;
            if (name != null && !name.equals(each.getName()))
                throw new IllegalArgumentException("not a single-method interface: " + type.getName());
            name = each.getName();
            target.asType(typeOf(each));
        }
        if (name == null) throw new IllegalArgumentException("no method in " + type.getName());
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, new Calls(target)));
    }

    private static MethodType typeOf(Method method) {
        return MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    }

    private static boolean isObjects(Method method) {
        String name = method.getName();
        if (method.getParameterCount() == 0) return name.equals("hashCode") || name.equals("toString");
        return name.equals("equals") && typeOf(method).equals(MethodType.methodType(boolean.class, Object.class));
    }

    private static final class Calls implements InvocationHandler {
        private final MethodHandle target;

        Calls(MethodHandle target) {
            this.target = target;
        }

        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            if (method.isDefault()) return InvocationHandler.invokeDefault(proxy, method, arguments);
            if (!isObjects(method))
                return target.invokeAs(typeOf(method), arguments == null ? new Object[0] : arguments);
            if (method.getName().equals("equals")) return proxy == arguments[0];
            int hash = System.identityHashCode(proxy);
            if (method.getName().equals("hashCode")) return hash;
            return proxy.getClass().getName() + '@' + Integer.toHexString(hash);
        }
    }
}
