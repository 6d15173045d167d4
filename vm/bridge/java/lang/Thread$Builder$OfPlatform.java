package java.lang;

/** See Thread$Builder. */
public interface Thread$Builder$OfPlatform extends Thread$Builder {
    Thread$Builder$OfPlatform name(String name);
    Thread$Builder$OfPlatform name(String prefix, long first);
    Thread$Builder$OfPlatform inheritInheritableThreadLocals(boolean inherits);
    Thread$Builder$OfPlatform uncaughtExceptionHandler(Thread.UncaughtExceptionHandler handler);
    Thread$Builder$OfPlatform group(ThreadGroup group);
    Thread$Builder$OfPlatform daemon(boolean daemon);
    Thread$Builder$OfPlatform priority(int priority);
    Thread$Builder$OfPlatform stackSize(long bytes);

    default Thread$Builder$OfPlatform daemon() {
        return daemon(true);
    }
}
