package java.util.concurrent.locks;

import jdk.internal.misc.Unsafe;
import wkheap.ThreadExtras;

/** The JDK's keeps the blocker in a field that our Thread lacks. */
public final class LockSupport {
    private LockSupport() {}

    public static void setCurrentBlocker(Object blocker) {
        ThreadExtras.of(Thread.currentThread()).blocker = blocker;
    }

    public static Object getBlocker(Thread thread) {
        ThreadExtras extras = ThreadExtras.peek(thread);
        return extras == null ? null : extras.blocker;
    }

    public static void unpark(Thread thread) {
        Unsafe.getUnsafe().unpark(thread);
    }

    public static void park() {
        Unsafe.getUnsafe().park(false, 0);
    }

    public static void parkNanos(long nanos) {
        if (nanos > 0) Unsafe.getUnsafe().park(false, nanos);
    }

    public static void parkUntil(long deadlineMillis) {
        Unsafe.getUnsafe().park(true, deadlineMillis);
    }

    public static void park(Object blocker) {
        parkFor(blocker, false, 0);
    }

    public static void parkNanos(Object blocker, long nanos) {
        if (nanos > 0) parkFor(blocker, false, nanos);
    }

    public static void parkUntil(Object blocker, long deadlineMillis) {
        parkFor(blocker, true, deadlineMillis);
    }

    private static void parkFor(Object blocker, boolean isAbsolute, long time) {
        ThreadExtras extras = ThreadExtras.of(Thread.currentThread());
        extras.blocker = blocker;
        Unsafe.getUnsafe().park(isAbsolute, time);
        extras.blocker = null;
    }

    static long getThreadId(Thread thread) {
        return thread.threadId();
    }
}
