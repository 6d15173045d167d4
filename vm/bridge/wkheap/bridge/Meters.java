package wkheap.bridge;

import java.lang.management.MemoryUsage;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Collections;
import wkheap.Lacking;

/** Answers for the management beans, from the simulated heap and the virtual clock. Any other question is a gap. */
public final class Meters implements InvocationHandler {
    private static final Meters INSTANCE = new Meters();

    private Meters() {}

    public static <T> T bean(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(ClassLoader.getSystemClassLoader(), new Class<?>[] {type}, INSTANCE));
    }

    private static native long collections();
    private static native long collectionMillis();
    private static native long busyNanos();
    private static native long threadNanos();
    private static native long startMillis();

    public Object invoke(Object bean, Method method, Object[] arguments) {
        Runtime runtime = Runtime.getRuntime();
        switch (method.getName()) {
            case "equals":
                return arguments[0] != null && arguments[0].getClass() == bean.getClass();
            case "hashCode":
                return bean.getClass().hashCode();
            case "toString":
            case "getName":
                return "wkheap";
            case "getHeapMemoryUsage":
                long total = runtime.totalMemory();
                return new MemoryUsage(total, total - runtime.freeMemory(), total, total);
            case "gc":
                runtime.gc();
                return null;
            case "getCollectionCount":
                return collections();
            case "getCollectionTime":
                return collectionMillis();
            case "getStartTime":
                return startMillis();
            case "getUptime":
                return System.currentTimeMillis() - startMillis();
            case "getProcessCpuTime":
                return busyNanos();
            case "getCurrentThreadCpuTime":
            case "getCurrentThreadUserTime":
                return threadNanos();
            case "isValid":
            case "isCurrentThreadCpuTimeSupported":
            case "isThreadCpuTimeEnabled":
                return true;
            case "isThreadCpuTimeSupported":
            case "isThreadAllocatedMemorySupported":
            case "isThreadContentionMonitoringSupported":
                return false;
            case "getAvailableProcessors":
                return runtime.availableProcessors();
            case "getSystemLoadAverage":
                return -1.0;
            case "getInputArguments":
                return Collections.emptyList();
            case "getArch":
                return System.getProperty("os.arch");
            case "getVersion":
                return System.getProperty("os.version");
            case "getVmName":
                return System.getProperty("java.vm.name");
            case "getVmVendor":
                return System.getProperty("java.vm.vendor");
            case "getVmVersion":
                return System.getProperty("java.vm.version");
            case "getSpecVersion":
                return System.getProperty("java.vm.specification.version");
            default:
                throw new Lacking(method.getDeclaringClass().getName() + '.' + method.getName());
        }
    }
}
