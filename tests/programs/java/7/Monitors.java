import static support.Out.*;

public class Monitors {
    static int total;
    long count;

    static int dawdle(int value) { for (int i = 0; i < 20; i++) value += i % 2 * 2 - 1; return value; }
    static synchronized void addStatic() { total = dawdle(total) + 1; }
    synchronized void add() { long seen = count; if (seen % 50 == 0) Thread.yield(); count = seen + 1; }
    synchronized int reenter(int depth) { synchronized (this) { return depth == 0 ? 1 / depth : reenter(depth - 1); } }

    static boolean holds(Object lock) {
        try { lock.notify(); return true; } catch (IllegalMonitorStateException e) { return false; }
    }

    public static void main(String[] args) throws InterruptedException {
        final Monitors shared = new Monitors();
        final int[] guarded = new int[1];
        Thread[] threads = new Thread[4];
        for (int t = 0; t < threads.length; t++) {
            threads[t] = new Thread() {
                public void run() {
                    for (int i = 0; i < 100; i++) {
                        addStatic();
                        synchronized (Monitors.class) { total = dawdle(total) + 1; }
                        shared.add();
                        synchronized (guarded) { guarded[0] = dawdle(guarded[0]) + 1; }
                    }
                }
            };
            threads[t].start();
        }
        for (Thread thread : threads) thread.join();
        say(total + " " + shared.count + " " + guarded[0]);

        try { shared.reenter(5); } catch (ArithmeticException e) { say("held after a throw: " + holds(shared)); }
        synchronized (shared) { synchronized (shared) { say(holds(shared)); } say(holds(shared)); }
        say(holds(shared));
        try { shared.wait(); } catch (IllegalMonitorStateException e) { thrown("wait", e); }
        try { shared.notifyAll(); } catch (IllegalMonitorStateException e) { thrown("notifyAll", e); }
        try { synchronized (shared) { shared.wait(-1); } } catch (IllegalArgumentException e) { thrown("negative wait", e); }
        Object none = null;
        try { synchronized (none) { say("entered"); } } catch (NullPointerException e) { thrown("null lock", e); }
        int hash = shared.hashCode();
        synchronized (shared) { say(hash == shared.hashCode() && hash == System.identityHashCode(shared)); }
    }
}
