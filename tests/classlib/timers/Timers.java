import java.util.*;
import java.util.concurrent.CountDownLatch;

/** The first argument names a case. */
public class Timers {
    static int done;
    static Timer kept;
    static volatile Thread seen;

    static TimerTask task(Runnable work) {
        return new TimerTask() {
            public void run() {
                work.run();
            }
        };
    }

    static synchronized void count() {
        done++;
    }

    static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    static void runAndWait(Timer timer, Runnable work) throws InterruptedException {
        CountDownLatch ran = new CountDownLatch(1);
        timer.schedule(task(() -> {
            work.run();
            ran.countDown();
        }), 1);
        ran.await();
    }

    static void many(int rounds) {
        for (int i = 0; i < rounds; i++) {
            new Timer().schedule(task(Timers::count), 1);
            pause(3);
        }
        // These never give another thread a turn.
        for (int i = 0; i < rounds; i++) {
            new Timer();
            new Timer().cancel();
            TimerTask timeout = task(Timers::count);
            new Timer().schedule(timeout, 3_600_000);
            timeout.cancel();
        }
        System.out.println(done);
    }

    /** The JDK notices an unreachable timer some time after a collection. */
    static void collectUntilEnded(Thread thread) throws InterruptedException {
        for (int i = 0; i < 500 && thread.isAlive(); i++) {
            System.gc();
            thread.join(20);
        }
    }

    static void life() throws InterruptedException {
        ThreadLocal<String> local = new ThreadLocal<>();
        int before = Thread.activeCount();
        kept = new Timer("clock");
        System.out.println(Thread.activeCount() - before);
        runAndWait(kept, () -> {
            seen = Thread.currentThread();
            local.set("kept between tasks");
        });
        System.gc();
        pause(30);
        System.out.println(seen + " " + seen.isAlive());
        runAndWait(kept, () -> System.out.println((Thread.currentThread() == seen) + " " + local.get()));

        TimerTask timeout = task(() -> System.out.println("too late"));
        kept.schedule(timeout, 3_600_000);
        pause(200);
        System.out.println(
            timeout.cancel() + " " + timeout.cancel() + " " + kept.purge() + " " + kept.purge());
        kept.schedule(task(() -> System.out.println("pending")), 100);
        kept = null;
        collectUntilEnded(seen);
        System.out.println(seen.isAlive() + " " + (Thread.activeCount() - before));

        kept = new Timer();
        runAndWait(kept, () -> seen = Thread.currentThread());
        new Thread(() -> {
            pause(20);
            kept.cancel();
        }).start();
        seen.join();

        kept = new Timer();
        runAndWait(kept, () -> seen = Thread.currentThread());
        seen.setUncaughtExceptionHandler((thread, thrown) -> System.out.println(thrown));
        kept.schedule(task(() -> System.out.println("never")), 3_600_000);
        kept.schedule(task(() -> Integer.parseInt("x")), 1);
        seen.join();
        try {
            kept.schedule(task(Timers::count), 1);
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
    }

    static void inBackground(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }

    public static void main(String[] args) throws InterruptedException {
        switch (args[0]) {
            case "many" -> many(Integer.parseInt(args[1]));
            case "life" -> life();
            case "dropped" -> new Timer().schedule(task(() -> System.out.println("late")), 5000);
            case "kept" -> kept = new Timer("idle");
            case "kept daemon" -> kept = new Timer(true);
            case "joined" -> {
                runAndWait(new Timer(), () -> seen = Thread.currentThread());
                seen.join();
                System.out.println("ended");
            }
            case "dropped at last" -> {
                kept = new Timer();
                inBackground(() -> {
                    pause(50);
                    kept = null;
                });
            }
            case "dropped later" -> {
                kept = new Timer();
                inBackground(() -> {
                    pause(5000);
                    System.out.println("still running");
                    kept = null;
                    while (true) {
                        done += new int[500].length;
                        pause(10);
                    }
                });
            }
        }
    }
}
