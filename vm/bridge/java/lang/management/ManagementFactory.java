package java.lang.management;

import java.util.Collections;
import java.util.List;
import javax.management.MBeanServer;
import wkheap.bridge.Meters;
import wkheap.bridge.PlatformServer;

/** The beans that a benchmark reads about itself. */
public class ManagementFactory {
    private ManagementFactory() {}

    public static MemoryMXBean getMemoryMXBean() {
        return Meters.bean(MemoryMXBean.class);
    }

    public static List<GarbageCollectorMXBean> getGarbageCollectorMXBeans() {
        return Collections.singletonList(Meters.bean(com.sun.management.GarbageCollectorMXBean.class));
    }

    public static RuntimeMXBean getRuntimeMXBean() {
        return Meters.bean(RuntimeMXBean.class);
    }

    public static ThreadMXBean getThreadMXBean() {
        return Meters.bean(com.sun.management.ThreadMXBean.class);
    }

    public static OperatingSystemMXBean getOperatingSystemMXBean() {
        return Meters.bean(com.sun.management.OperatingSystemMXBean.class);
    }

    /** As specified for a VM that has no compiler. */
    public static CompilationMXBean getCompilationMXBean() {
        return null;
    }

    public static MBeanServer getPlatformMBeanServer() {
        return PlatformServer.INSTANCE;
    }
}
