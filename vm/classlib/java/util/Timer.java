package java.util;

/**
 * One thread that runs tasks from a list in order of time. It lasts until cancel(), or until a task throws.
 */
public class Timer {
    private static int unnamedCount;

    private final Worker worker = new Worker();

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
        Thread thread = new Thread(worker, name);
        thread.setDaemon(daemon);
        thread.start();
    }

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

    static final class Worker implements Runnable {
        private TimerTask first;
        private boolean stopped;

        synchronized void add(TimerTask task, long due, long period, boolean fixedRate) {
            if (due < 0) throw new IllegalArgumentException("Illegal execution time.");
            if (stopped) throw new IllegalStateException("Timer already cancelled.");
            if (task.scheduled || task.over)
                throw new IllegalStateException("Task already scheduled or cancelled");
            task.scheduled = true;
            task.periodMillis = period;
            task.fixedRate = fixedRate;
            enqueue(task, due);
            notify();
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

        synchronized void stop() {
            stopped = true;
            first = null;
            notify();
        }

        synchronized int purge() {
            int count = 0;
            TimerTask task = first;
            for (first = null; task != null;) {
                TimerTask next = task.later;
                if (task.over) {
                    count++;
                } else {
                    enqueue(task, task.dueMillis);
                }
                task = next;
            }
            return count;
        }

        /** Waits for the next task that is due. Returns null once stopped. */
        private synchronized TimerTask take() {
            while (!stopped) {
                TimerTask task = first;
                long now = System.currentTimeMillis();
                if (task == null || !task.over && task.dueMillis > now) {
                    try {
                        wait(task == null ? 0 : task.dueMillis - now);
                    } catch (InterruptedException ignored) {
                        // Only cancel() stops a timer.
                    }
                    continue;
                }
                first = task.later;
                task.later = null;
                if (task.over) continue;
                boolean fixedDelay = task.periodMillis > 0 && !task.fixedRate;
                task.lastDueMillis = fixedDelay ? now : task.dueMillis;
                if (task.periodMillis == 0) {
                    task.over = true;
                } else {
                    enqueue(task, task.lastDueMillis + task.periodMillis);
                }
                return task;
            }
            return null;
        }

        public void run() {
            try {
                for (TimerTask task = take(); task != null; task = take()) task.run();
            } finally {
                stop();
            }
        }
    }
}
