import static support.Out.*;

public class ThreadLives {
    static volatile boolean released;
    static final Object lock = new Object();

    static void nap(long millis) { try { Thread.sleep(millis); } catch (InterruptedException e) { throw new Error(e); } }

    public static void main(String[] args) throws InterruptedException {
        final Thread main = Thread.currentThread();
        say(main.getName() + " " + main.getPriority() + " " + main.isDaemon() + " " + main.isAlive());
        Thread worker = new Thread(new Runnable() {
            public void run() { while (!released) { } say(Thread.currentThread().getName() + " was released"); }
        }, "worker");
        worker.join();
        say("before start: " + worker.isAlive());
        worker.start();
        worker.join(2);
        say("after a join that timed out: " + worker.isAlive());
        released = true;
        worker.join();
        say("after join: " + worker.isAlive());
        try { worker.start(); } catch (IllegalThreadStateException e) { thrown("second start", e); }
        try { Thread.sleep(-1); } catch (IllegalArgumentException e) { thrown("negative sleep", e); }

        Thread failing = new Thread() { public void run() { synchronized (lock) { throw new IllegalStateException("in a thread"); } } };
        failing.start(); failing.join();
        synchronized (lock) { say("a thread that fails frees its locks, and the program goes on"); }

        long start = System.currentTimeMillis();
        Thread.sleep(40);
        say("slept long enough: " + (System.currentTimeMillis() - start >= 39));

        final int[] finished = new int[1];
        Thread[] crowd = new Thread[40];
        for (int i = 0; i < crowd.length; i++) {
            final int millis = i % 5;
            crowd[i] = new Thread() { public void run() { nap(millis); synchronized (finished) { finished[0]++; } } };
            crowd[i].start();
        }
        for (Thread thread : crowd) thread.join();
        say(finished[0]);

        Thread daemon = new Thread() { public void run() { try { while (true) nap(5); } finally { say("a daemon's finally ran"); } } };
        daemon.setDaemon(true);
        daemon.start();
        new Thread() {
            public void run() {
                try { main.join(); } catch (InterruptedException e) { return; }
                nap(20);
                say("outlived main: " + !main.isAlive());
            }
        }.start();
    }
}
