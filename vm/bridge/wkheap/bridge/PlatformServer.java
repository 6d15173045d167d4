package wkheap.bridge;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import javax.management.MBeanServer;
import javax.management.MBeanServerFactory;
import javax.management.ObjectName;
import wkheap.Lacking;

/** A management server for the program's own beans. Asking it for those of the VM is a gap. */
public final class PlatformServer {
    private static final MBeanServer SERVER = MBeanServerFactory.createMBeanServer();

    public static final MBeanServer INSTANCE = (MBeanServer) Proxy.newProxyInstance(
            null, new Class<?>[] {MBeanServer.class}, PlatformServer::call);

    private PlatformServer() {}

    private static Object call(Object proxy, Method method, Object[] arguments) throws Throwable {
        String name = method.getName();
        if (name.equals("equals")) return proxy == arguments[0];
        boolean isOfAll = name.startsWith("query") && arguments[0] == null
                || name.equals("getMBeanCount") || name.equals("getDomains");
        if (isOfAll || arguments != null && isOfTheVm(arguments[0]))
            Lacking.note("the VM's beans in the management server");
        try {
            return method.invoke(SERVER, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private static boolean isOfTheVm(Object argument) {
        if (!(argument instanceof ObjectName)) return false;
        ObjectName name = (ObjectName) argument;
        return name.isDomainPattern() || name.getDomain().matches("(java|jdk|com\\.sun)\\..*");
    }
}
