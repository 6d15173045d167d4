import java.lang.management.*;
import java.util.*;

public class Bench {
    record Tree(Tree left, Tree right) { int size() { return left == null ? 1 : 1 + left.size() + right.size(); } }
    static Tree make(int d) { return d == 0 ? new Tree(null, null) : new Tree(make(d - 1), make(d - 1)); }

    public static void main(String[] args) throws InterruptedException {
        int depth = Integer.getInteger("depth", 8);
        Runtime rt = Runtime.getRuntime();
        long start = System.nanoTime();
        System.out.println(make(depth).size());
        System.err.printf("%.3f ms, %d KB of %d%n", (System.nanoTime() - start) / 1e6,
                (rt.totalMemory() - rt.freeMemory()) / 1024, rt.maxMemory());
        System.gc();
        System.out.println(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() > 0);
        long collections = 0;
        for (GarbageCollectorMXBean gc : ManagementFactory.getGarbageCollectorMXBeans())
            collections += gc.getCollectionCount();
        System.out.println(collections > 0);
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadCpuTime();
        Thread.sleep(100);
        System.out.println(before > 0 && threads.getCurrentThreadCpuTime() - before < 100_000_000);
        System.out.println(ManagementFactory.getRuntimeMXBean().getUptime() >= 100);
    }
}
