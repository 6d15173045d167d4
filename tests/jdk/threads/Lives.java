import java.util.concurrent.CountDownLatch;

/** Needs no JDK. With an argument it ends by System.exit. */
public class Lives {
    static final InheritableThreadLocal<String> FAMILY = new InheritableThreadLocal<String>() {
        protected String childValue(String parent) {
            return parent + "'s child";
        }
    };

    static void finish(Thread thread) {
        thread.start();
        try {
            thread.join();
        } catch (InterruptedException unexpected) {
            throw new AssertionError();
        }
    }

    static Thread.State reached(Thread thread, Thread.State state) {
        while (thread.getState() != state) Thread.yield();
        return state;
    }

    public static void main(String[] args) throws Exception {
        Object lock = new Object();
        CountDownLatch latch = new CountDownLatch(1);
        Thread walker = new Thread(() -> Cases.run("walker", () -> {
            synchronized (lock) {
                latch.await();
            }
            Thread.sleep(60_000);
        }));
        System.out.println(walker.getState() + " " + Thread.currentThread().getState());
        synchronized (lock) {
            walker.start();
            System.out.println(reached(walker, Thread.State.BLOCKED));
            System.out.println(walker.getStackTrace()[0].getClassName());
        }
        System.out.println(reached(walker, Thread.State.WAITING));
        System.out.println(Thread.getAllStackTraces().containsKey(walker));
        latch.countDown();
        System.out.println(reached(walker, Thread.State.TIMED_WAITING));
        walker.interrupt();
        walker.join();
        System.out.println(walker.getState() + " " + walker.getThreadGroup() + " " + walker.getStackTrace().length);
        System.out.println(Thread.currentThread().getStackTrace()[1]);

        FAMILY.set("main");
        ThreadGroup group = new ThreadGroup("workers") {
            public void uncaughtException(Thread thread, Throwable thrown) {
                System.out.println(getName() + " lost " + thread.getName() + " to " + thrown);
            }
        };
        group.setMaxPriority(3);
        Thread.currentThread().setContextClassLoader(null);
        finish(new Thread(group, () -> {
            finish(new Thread(() -> {
                Thread self = Thread.currentThread();
                System.out.println(FAMILY.get() + " " + self.getThreadGroup() + " " + self.getPriority() + " "
                        + self.getContextClassLoader() + " " + group.activeCount() + " " + group.getParent());
            }));
            throw new IllegalStateException("thrown");
        }, "first"));
        finish(new Thread(null, () -> System.out.println(FAMILY.get()), "orphan", 0, false));
        Thread handled = new Thread(() -> System.out.println(1 / (args.length / 9)));
        handled.setUncaughtExceptionHandler((thread, thrown) -> System.out.println("handled " + thrown));
        finish(handled);

        Runtime runtime = Runtime.getRuntime();
        Thread removed = new Thread(() -> System.out.println("removed"));
        runtime.addShutdownHook(removed);
        Cases.run("twice", () -> runtime.addShutdownHook(removed));
        System.out.println(runtime.removeShutdownHook(removed) + " " + runtime.removeShutdownHook(removed));
        runtime.addShutdownHook(new Thread(() -> Cases.run("hook", () -> {
            Thread.sleep(2);
            runtime.addShutdownHook(removed);
        })));
        if (args.length > 0) System.exit(3);
        new Thread(() -> Cases.run("last", () -> Thread.sleep(5))).start();
    }
}
