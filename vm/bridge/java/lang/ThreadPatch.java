package java.lang;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

final class ThreadPatch {
    public static void sleep(Duration duration) throws InterruptedException {
        long nanos = nanosOf(duration);
        if (nanos >= 0) Thread.sleep(nanos / 1000_000, (int) (nanos % 1000_000));
    }

    public static boolean join(Thread self, Duration duration) throws InterruptedException {
        long nanos = nanosOf(duration);
        if (self.getState() == Thread.State.NEW) throw new IllegalThreadStateException("Thread not started");
        TimeUnit.NANOSECONDS.timedJoin(self, nanos);
        return !self.isAlive();
    }

    private static long nanosOf(Duration duration) {
        long whole = TimeUnit.SECONDS.toNanos(duration.getSeconds());
        return Math.max(whole, whole + duration.getNano());
    }

    public static Thread$Builder$OfPlatform ofPlatform() {
        return new ThreadRecipe.Platform();
    }

    public static Thread$Builder$OfVirtual ofVirtual() {
        return new ThreadRecipe.Virtual();
    }

    public static Thread startVirtualThread(Runnable task) {
        return ofVirtual().start(task);
    }
}
