package java.util.concurrent;

final class ExecutorsPatch {
    /** The JDK's is shut down once it is collected, and each memory collects at other moments. */
    static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
        return Executors.unconfigurableExecutorService(Executors.newFixedThreadPool(1, factory));
    }
}
