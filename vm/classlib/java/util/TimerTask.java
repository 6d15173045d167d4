package java.util;

public abstract class TimerTask implements Runnable {
    // Guarded by the timer's queue once the task is scheduled.
    TimerTask later;
    long dueMillis;
    long lastDueMillis;
    long periodMillis;
    boolean fixedRate;
    /** Null until the task is scheduled. */
    Timer.Worker worker;
    /** Cancelled, or started for the only time. */
    volatile boolean over;

    protected TimerTask() {}

    public abstract void run();

    public boolean cancel() {
        if (worker != null) return worker.cancel(this);
        over = true;
        return false;
    }

    public long scheduledExecutionTime() {
        return lastDueMillis;
    }
}
