package java.lang.ref;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadFactory;

public final class Cleaner {
    public interface Cleanable {
        void clean();
    }

    /** Null if it has no thread, and so acts only when it is told to. */
    private ReferenceQueue<Object> queue;
    private final Set<Watch> watches = new HashSet<>(2);

    private Cleaner() {}

    public static Cleaner create() {
        return create(task -> new Thread(task, "Cleaner-0"));
    }

    public static Cleaner create(ThreadFactory factory) {
        Cleaner cleaner = new Cleaner();
        Thread thread = factory.newThread(cleaner::serve);
        if (thread != null) {
            cleaner.queue = new ReferenceQueue<>();
            thread.setDaemon(true);
            thread.start();
        }
        return cleaner;
    }

    public Cleanable register(Object object, Runnable action) {
        Watch watch = new Watch(Objects.requireNonNull(object, "obj"), Objects.requireNonNull(action, "action"));
        synchronized (watches) {
            if (queue != null) watches.add(watch);
        }
        return watch;
    }

    private void serve() {
        while (true) {
            try {
                ((Cleanable) queue.remove()).clean();
            } catch (Throwable ignored) {
                // The specification says so.
            }
        }
    }

    private final class Watch extends PhantomReference<Object> implements Cleanable {
        private Runnable action;

        Watch(Object object, Runnable action) {
            super(object, queue);
            this.action = action;
        }

        public void clean() {
            Runnable taken;
            synchronized (watches) {
                watches.remove(this);
                taken = action;
                action = null;
            }
            clear();
            if (taken != null) taken.run();
        }
    }
}
