package java.util;

import wkheap.Native;

/**
 * One thread that runs tasks from a list in order of time. It lasts until cancel(), until a task throws, or
 * until the timer is unreachable and has no task left. The thread never waits: the VM calls run() when a task
 * is due.
 */
public class Timer {
    private static int unnamedCount;

    private final Worker worker;

    public Timer() {
        this(false);
    }

    public Timer(boolean daemon) {
        this("Timer-" + unnamedCount++, daemon);
    }

    public Timer(String name) {
        this(name, false);
    }

    public Timer(String name, boolean daemon) {
        worker = new Worker(name, daemon);
        tie(worker.thread, daemon, this);
    }

    /** The thread is alive while the timer is reachable. With null, it ends when it has nothing to run. */
    static native void tie(Thread thread, boolean daemon, Timer timer);

    /** Has the thread run after the delay, in place of any earlier alarm. A negative delay is never. */
    static native void setAlarm(Thread thread, boolean daemon, long delayMillis);

    private static long after(long delay) {
        if (delay < 0) throw new IllegalArgumentException("Negative delay.");
        return System.currentTimeMillis() + delay;
    }

    private static long positive(long period) {
        if (period <= 0) throw new IllegalArgumentException("Non-positive period.");
        return period;
    }

    public void schedule(TimerTask task, long delay) {
        worker.add(task, after(delay), 0, false);
    }

    public void schedule(TimerTask task, Date time) {
        worker.add(task, time.getTime(), 0, false);
    }

    public void schedule(TimerTask task, long delay, long period) {
        worker.add(task, after(delay), positive(period), false);
    }

    public void schedule(TimerTask task, Date first, long period) {
        worker.add(task, first.getTime(), positive(period), false);
    }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        worker.add(task, after(delay), positive(period), true);
    }

    public void scheduleAtFixedRate(TimerTask task, Date first, long period) {
        worker.add(task, first.getTime(), positive(period), true);
    }

    public void cancel() {
        worker.stop();
    }

    public int purge() {
        return worker.purge();
    }

    /** It must not refer to the timer. */
    static final class Worker implements Runnable {
        final Thread thread;
        private TimerTask first;
        private boolean stopped;
        /**
         * Cancelled tasks that were let go at once. purge() counts them until the first would have been due.
         */
        private int dropped;
        private long droppedDueMillis;

        Worker(String name, boolean daemon) {
            thread = new Thread(this, name);
            thread.setDaemon(daemon);
        }

        synchronized void add(TimerTask task, long due, long period, boolean fixedRate) {
            if (due < 0) throw new IllegalArgumentException("Illegal execution time.");
            if (stopped) throw new IllegalStateException("Timer already cancelled.");
            if (task.worker != null || task.over)
                throw new IllegalStateException("Task already scheduled or cancelled");
            task.worker = this;
            task.periodMillis = period;
            task.fixedRate = fixedRate;
            dropped = 0;
            enqueue(task, due);
            awaitFirst();
        }

        private void awaitFirst() {
            while (first != null && first.over) dequeue();
            setAlarm(thread, thread.isDaemon(),
                    first == null ? -1 : Math.max(first.dueMillis - System.currentTimeMillis(), 0));
        }

        private TimerTask dequeue() {
            TimerTask task = first;
            first = task.later;
            task.later = null;
            return task;
        }

        private void enqueue(TimerTask task, long due) {
            task.dueMillis = due < 0 ? Long.MAX_VALUE : due;
            TimerTask before = null;
            TimerTask after = first;
            for (; after != null && after.dueMillis <= task.dueMillis; after = after.later) before = after;
            task.later = after;
            if (before == null) {
                first = task;
            } else {
                before.later = task;
            }
        }

        /** A list of nothing but cancelled tasks must keep neither them nor the thread alive. */
        synchronized boolean cancel(TimerTask cancelled) {
            if (cancelled.over) return false;
            cancelled.over = true;
            int count = 0;
            for (TimerTask task = first; task != null; task = task.later, count++) {
                if (!task.over) return true;
            }
            if (count == 0) return true;
            dropped = Thread.currentThread() == thread ? 0 : count;
            droppedDueMillis = first.dueMillis;
            awaitFirst();
            return true;
        }

        synchronized void stop() {
            if (stopped) return;
            stopped = true;
            dropped = 0;
            while (first != null) dequeue();
            awaitFirst();
            tie(thread, thread.isDaemon(), null);
        }

        synchronized int purge() {
            int count = System.currentTimeMillis() < droppedDueMillis ? dropped : 0;
            dropped = 0;
            TimerTask kept = null;
            for (TimerTask task = first, next; task != null; task = next) {
                next = task.later;
                if (!task.over) {
                    kept = task;
                    continue;
                }
                count++;
                task.later = null;
                if (kept == null) {
                    first = next;
                } else {
                    kept.later = next;
                }
            }
            return count;
        }

        /** The next task that is due. If there is none, it sets the alarm. */
        private synchronized TimerTask take() {
            while (first != null && first.over) dequeue();
            long now = System.currentTimeMillis();
            if (first == null || first.dueMillis > now) {
                awaitFirst();
                return null;
            }
            TimerTask task = dequeue();
            boolean fixedDelay = task.periodMillis > 0 && !task.fixedRate;
            task.lastDueMillis = fixedDelay ? now : task.dueMillis;
            if (task.periodMillis == 0) {
                task.over = true;
            } else {
                enqueue(task, task.lastDueMillis + task.periodMillis);
            }
            return task;
        }

        public void run() {
            for (TimerTask task = take(); task != null; task = take()) {
                try {
                    task.run();
                } catch (Throwable thrown) {
                    if (Native.survive(thrown)) continue;
                    stop();
                    throw thrown;
                }
            }
        }
    }
}
