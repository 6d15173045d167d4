package wkheap;

/** What few threads need. It takes the place of a thread's handler, so that the others stay small. */
public final class ThreadExtras implements Thread.UncaughtExceptionHandler {
    public Thread.UncaughtExceptionHandler handler;
    /** Null for the main group. */
    public ThreadGroup group;
    public ClassLoader loader;
    /** What LockSupport says that the thread is parked for. */
    public Object blocker;
    /** ThreadLocalRandom's hash of the thread, by which contended structures spread their users. */
    public int probe;
    public boolean hasLoader;
    /** Whether it has given an InheritableThreadLocal a value. */
    public boolean bequeaths;
    public boolean isVirtual;

    private ThreadExtras() {}

    /** Returns null if the thread has none. */
    public static native ThreadExtras peek(Thread thread);
    /** Returns this, unless another thread has been quicker. */
    private native ThreadExtras attach(Thread thread);

    public static ThreadExtras of(Thread thread) {
        ThreadExtras found = peek(thread);
        return found != null ? found : new ThreadExtras().attach(thread);
    }

    public void setLoader(ClassLoader loader) {
        this.loader = loader;
        hasLoader = true;
    }

    public void uncaughtException(Thread thread, Throwable thrown) {
        (handler != null ? handler : thread.getThreadGroup()).uncaughtException(thread, thrown);
    }
}
