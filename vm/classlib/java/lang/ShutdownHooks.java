package java.lang;

import java.util.ArrayList;
import java.util.Objects;

/** The hooks start in the order in which they were added. */
final class ShutdownHooks {
    private static final ArrayList<Thread> HOOKS = new ArrayList<>();
    private static boolean isRunning;

    private ShutdownHooks() {}

    /** Asks the VM to call run() at the end. */
    private static native void arm();

    static synchronized void add(Thread hook) {
        int known = indexOf(hook);
        if (hook.isAlive()) throw new IllegalArgumentException("Hook already running");
        if (known >= 0) throw new IllegalArgumentException("Hook previously registered");
        HOOKS.add(hook);
        arm();
    }

    static synchronized boolean remove(Thread hook) {
        int known = indexOf(hook);
        if (known >= 0) HOOKS.remove(known);
        return known >= 0;
    }

    private static int indexOf(Thread hook) {
        if (isRunning) throw new IllegalStateException("Shutdown in progress");
        Objects.requireNonNull(hook);
        int at = HOOKS.size() - 1;
        while (at >= 0 && HOOKS.get(at) != hook) at--;
        return at;
    }

    private static void run() {
        synchronized (ShutdownHooks.class) {
            isRunning = true;
        }
        for (Thread hook : HOOKS) {
            if (hook.getState() == Thread.State.NEW) hook.start();
        }
        for (Thread hook : HOOKS) {
            while (hook.isAlive()) {
                try {
                    hook.join();
                } catch (InterruptedException ignored) {
                    // Nothing may cut the hooks short.
                }
            }
        }
    }
}
