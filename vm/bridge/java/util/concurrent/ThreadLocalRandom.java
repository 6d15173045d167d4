package java.util.concurrent;

import java.security.AccessControlContext;
import java.util.Random;
import jdk.internal.misc.Unsafe;
import wkheap.ThreadExtras;

/** One generator serves all threads, since none can seed it and only one runs at a time. */
public final class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom INSTANCE = new ThreadLocalRandom();

    private boolean isSeeded = true;

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() {
        if (getProbe() == 0) localInit();
        return INSTANCE;
    }

    public void setSeed(long seed) {
        if (isSeeded) throw new UnsupportedOperationException();
        super.setSeed(seed);
    }

    static void localInit() {
        Thread thread = Thread.currentThread();
        ThreadExtras.of(thread).probe = (int) thread.threadId() * 0x9E3779B9;
    }

    static int getProbe() {
        return ThreadExtras.of(Thread.currentThread()).probe;
    }

    static int advanceProbe(int probe) {
        return ThreadExtras.of(Thread.currentThread()).probe = nextSecondarySeed();
    }

    /** It is never 0. */
    static int nextSecondarySeed() {
        int draw = INSTANCE.nextInt();
        return draw == 0 ? 1 : draw;
    }

    static void setInheritedAccessControlContext(Thread thread, AccessControlContext context) {}

    static void eraseThreadLocals(Thread thread) {
        Unsafe unsafe = Unsafe.getUnsafe();
        unsafe.putReference(thread, unsafe.objectFieldOffset(Thread.class, "threadLocals"), null);
    }
}
