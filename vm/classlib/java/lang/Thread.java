package java.lang;

import java.io.PrintStream;
import java.util.Objects;

/** A thread on virtual time. The VM schedules it, and notifies this object when it ends. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    private static int unnamedCount;
    private static int madeCount;
    private static UncaughtExceptionHandler defaultHandler;

    private Runnable target;
    private String name;
    private UncaughtExceptionHandler handler;
    private int id;
    private int priority;
    private boolean daemon;
    private boolean started;
    /** The VM keeps the interrupt status here before the thread starts and after it has ended. */
    private boolean interruptKept;
    ThreadLocal.Slot locals;

    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable thrown);
    }

    public Thread() {
        this(null, nextName());
    }

    public Thread(Runnable target) {
        this(target, nextName());
    }

    public Thread(String name) {
        this(null, name);
    }

    public Thread(Runnable target, String name) {
        if (name == null) throw new NullPointerException("name cannot be null");
        Thread parent = currentThread();
        this.target = target;
        this.name = name;
        id = nextId();
        priority = parent.priority;
        daemon = parent.daemon;
    }

    public Thread(ThreadGroup group, Runnable target, String name) {
        this(target, name);
    }

    /** Every thread has the depth that the VM is configured with, whatever size it asks for. */
    public Thread(ThreadGroup group, Runnable target, String name, long stackBytes) {
        this(target, name);
    }

    private static synchronized String nextName() {
        return "Thread-".concat(Integer.toString(unnamedCount++));
    }

    private static synchronized int nextId() {
        return ++madeCount + 1;
    }

    /** The VM calls this in place of a constructor. The name is made when it is first asked for. */
    private void initMain() {
        id = 1;
        priority = NORM_PRIORITY;
        started = true;
    }

    /** The VM calls this when an exception escapes run() or main(). */
    private void uncaught(Throwable thrown, boolean logged) {
        UncaughtExceptionHandler chosen = handler != null ? handler : defaultHandler;
        if (chosen != null) {
            chosen.uncaughtException(this, thrown);
            return;
        }
        if (logged) return;
        PrintStream err = System.err;
        synchronized (err) {
            err.print("Exception in thread \"");
            err.print(getName());
            err.print('"');
            err.print(' ');
            thrown.printStackTrace(err);
        }
    }

    public static native Thread currentThread();
    public static native void sleep(long millis) throws InterruptedException;
    public static native void yield();
    public static native boolean interrupted();
    public static native int activeCount();
    public static native boolean holdsLock(Object object);
    private native void start0(boolean daemon);
    public final native boolean isAlive();
    public native void interrupt();
    public native boolean isInterrupted();

    /** The clock counts whole milliseconds. */
    static long roundUp(long millis, int nanos) {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        if (nanos < 0 || nanos > 999999)
            throw new IllegalArgumentException("nanosecond timeout value out of range");
        return nanos > 0 && millis < Long.MAX_VALUE ? millis + 1 : millis;
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(roundUp(millis, nanos));
    }

    public static void onSpinWait() {
        Thread.yield();
    }

    public synchronized void start() {
        if (started) throw new IllegalThreadStateException();
        started = true;
        start0(daemon);
    }

    public void run() {
        if (target != null) target.run();
    }

    public final void join() throws InterruptedException {
        join(0);
    }

    public final void join(long millis, int nanos) throws InterruptedException {
        join(roundUp(millis, nanos));
    }

    public final synchronized void join(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        long start = System.currentTimeMillis();
        long left = millis;
        while (isAlive()) {
            wait(left);
            if (millis == 0) continue;
            left = millis - (System.currentTimeMillis() - start);
            if (left <= 0) return;
        }
    }

    public final String getName() {
        return name == null ? "main" : name;
    }

    public final void setName(String name) {
        this.name = Objects.requireNonNull(name, "name cannot be null");
    }

    public long getId() {
        return id;
    }

    public final int getPriority() {
        return priority;
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) throw new IllegalArgumentException();
        this.priority = priority;
    }

    public final boolean isDaemon() {
        return daemon;
    }

    public final void setDaemon(boolean daemon) {
        if (isAlive()) throw new IllegalThreadStateException();
        this.daemon = daemon;
    }

    public ClassLoader getContextClassLoader() {
        return ClassLoader.getSystemClassLoader();
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        this.handler = handler;
    }

    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return handler;
    }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultHandler;
    }

    public String toString() {
        return "Thread[" + getName() + ',' + priority + (started && !isAlive() ? ",]" : ",main]");
    }
}
