package java.lang;

import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import wkheap.Native;
import wkheap.ThreadExtras;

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
    /** The program's handler, or the ThreadExtras that have taken its place and hold it. */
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

    public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

    public Thread() {
        this((Runnable) null, nextName());
    }

    public Thread(Runnable target) {
        this(target, nextName());
    }

    public Thread(String name) {
        this((Runnable) null, name);
    }

    /** The common case, written out to spare it a call. No thread can come between the steps of the count. */
    public Thread(Runnable target, String name) {
        if (name == null) throw new NullPointerException("name cannot be null");
        Thread parent = currentThread();
        this.target = target;
        this.name = name;
        id = ++madeCount + 1;
        priority = parent.priority;
        daemon = parent.daemon;
        if (parent.handler != null) inherit(parent, null, true);
    }

    public Thread(ThreadGroup group, Runnable target) {
        this(group, target, nextName());
    }

    public Thread(ThreadGroup group, String name) {
        this(group, null, name);
    }

    public Thread(ThreadGroup group, Runnable target, String name) {
        this(group, target, name, 0, true);
    }

    public Thread(ThreadGroup group, Runnable target, String name, long stackBytes) {
        this(group, target, name, 0, true);
    }

    /** Every thread has the depth that the VM is configured with, whatever size it asks for. */
    public Thread(ThreadGroup group, Runnable target, String name, long stackBytes, boolean inheritsLocals) {
        if (name == null) throw new NullPointerException("name cannot be null");
        Thread parent = currentThread();
        this.target = target;
        this.name = name;
        id = ++madeCount + 1;
        priority = parent.priority;
        daemon = parent.daemon;
        inherit(parent, group, inheritsLocals);
    }

    private void inherit(Thread parent, ThreadGroup group, boolean inheritsLocals) {
        ThreadExtras given = ThreadExtras.peek(parent);
        if (given != null) {
            if (group == null) group = given.group;
            if (given.hasLoader) ThreadExtras.of(this).setLoader(given.loader);
            if (given.bequeaths && inheritsLocals) InheritableThreadLocal.bequeath(parent, this);
        }
        if (group == null) return;
        if (group != ThreadGroup.MAIN) ThreadExtras.of(this).group = group;
        priority = Math.min(priority, group.getMaxPriority());
    }

    static synchronized String nextName() {
        return "Thread-".concat(Integer.toString(unnamedCount++));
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
        } else if (!logged) {
            print(thrown);
        }
    }

    final void print(Throwable thrown) {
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
    private native int stateOnceStarted();
    private native int[] sites();
    static native Thread[] all();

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

    public final long threadId() {
        return id;
    }

    public State getState() {
        return started ? State.values()[stateOnceStarted()] : State.NEW;
    }

    public final boolean isVirtual() {
        return handler instanceof ThreadExtras && ((ThreadExtras) handler).isVirtual;
    }

    public final ThreadGroup getThreadGroup() {
        if (started && !isAlive()) return null;
        ThreadExtras extras = ThreadExtras.peek(this);
        return extras == null || extras.group == null ? ThreadGroup.MAIN : extras.group;
    }

    public final void checkAccess() {}

    public static int enumerate(Thread[] found) {
        return currentThread().getThreadGroup().enumerate(found);
    }

    public StackTraceElement[] getStackTrace() {
        int[] sites = sites();
        StackTraceElement[] trace = new StackTraceElement[sites.length];
        for (int i = 0; i < trace.length; i++) {
            int site = sites[i];
            trace[i] = new StackTraceElement(
                    Native.siteClass(site), Native.siteMethod(site), Native.siteFile(site), Native.siteLine(site));
        }
        return trace;
    }

    public static Map<Thread, StackTraceElement[]> getAllStackTraces() {
        Map<Thread, StackTraceElement[]> traces = new LinkedHashMap<>();
        for (Thread thread : all()) {
            if (!thread.isVirtual()) traces.put(thread, thread.getStackTrace());
        }
        return traces;
    }

    public static void dumpStack() {
        new Exception("Stack trace").printStackTrace();
    }

    public final int getPriority() {
        return priority;
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) throw new IllegalArgumentException();
        if (handler != null) {
            ThreadGroup group = getThreadGroup();
            if (group == null || isVirtual()) return;
            priority = Math.min(priority, group.getMaxPriority());
        }
        this.priority = priority;
    }

    public final boolean isDaemon() {
        return daemon;
    }

    public final void setDaemon(boolean daemon) {
        if (handler != null && !daemon && isVirtual())
            throw new IllegalArgumentException("'false' not legal for virtual threads");
        if (isAlive()) throw new IllegalThreadStateException();
        this.daemon = daemon;
    }

    public ClassLoader getContextClassLoader() {
        ThreadExtras extras = handler == null ? null : ThreadExtras.peek(this);
        return extras != null && extras.hasLoader ? extras.loader : ClassLoader.getSystemClassLoader();
    }

    public void setContextClassLoader(ClassLoader loader) {
        ThreadExtras.of(this).setLoader(loader);
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        if (this.handler instanceof ThreadExtras) {
            ((ThreadExtras) this.handler).handler = handler;
        } else {
            this.handler = handler;
        }
    }

    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        UncaughtExceptionHandler own = handler instanceof ThreadExtras ? ((ThreadExtras) handler).handler : handler;
        return own != null ? own : getThreadGroup();
    }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultHandler;
    }

    public String toString() {
        if (isVirtual()) {
            String state = getState().name().toLowerCase(java.util.Locale.ROOT);
            return "VirtualThread[#" + id + (name.isEmpty() ? "" : ",") + name + "]/" + state;
        }
        String group = started && !isAlive() ? "" : handler == null ? "main" : getThreadGroup().getName();
        String start = Native.release() > 18 ? "Thread[#" + id + ',' : "Thread[";
        return start + getName() + ',' + priority + ',' + group + ']';
    }
}
