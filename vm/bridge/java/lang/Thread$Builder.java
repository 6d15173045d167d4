package java.lang;

import java.util.concurrent.ThreadFactory;

/** Java 21's Thread.Builder, which the bridge must name though it is compiled against JDK 17. */
public interface Thread$Builder {
    Thread$Builder name(String name);
    Thread$Builder name(String prefix, long first);
    Thread$Builder inheritInheritableThreadLocals(boolean inherits);
    Thread$Builder uncaughtExceptionHandler(Thread.UncaughtExceptionHandler handler);
    Thread unstarted(Runnable task);
    Thread start(Runnable task);
    ThreadFactory factory();
}
