package java.lang.reflect;

import wkheap.Members;

public interface InvocationHandler {
    Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable;

    static Object invokeDefault(Object proxy, Method method, Object... arguments) throws Throwable {
        return Proxy.invokeDefault(proxy, method, arguments, Members.caller(1));
    }
}
