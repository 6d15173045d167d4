package java.util;

public abstract class TimerTask implements Runnable {
    // Guarded by the timer's queue once the task is scheduled.
    TimerTask later;
    long dueMillis;
    long lastDueMillis;
    long periodMillis;
    boolean fixedRate;
    boolean scheduled;
    /** Cancelled, or started for the only time. */
    volatile boolean over;

    protected TimerTask() {}

    public abstract void run();

    public boolean cancel() {
        boolean pending = scheduled && !over;
        over = true;
        return pending;
    }

    public long scheduledExecutionTime() {
        return lastDueMillis;
    }
}
