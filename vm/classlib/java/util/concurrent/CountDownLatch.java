package java.util.concurrent;

public class CountDownLatch {
    private int count;

    public CountDownLatch(int count) {
        if (count < 0) throw new IllegalArgumentException("count < 0");
        this.count = count;
    }

    public long getCount() {
        return count;
    }

    public synchronized void countDown() {
        if (count > 0 && --count == 0) notifyAll();
    }

    public synchronized void await() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        while (count > 0) wait();
    }

    public synchronized boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        long start = System.nanoTime();
        long nanos = unit.toNanos(timeout);
        for (long left = nanos; count > 0 && left > 0; left = nanos - (System.nanoTime() - start))
            wait(left / 1000_000, (int) (left % 1000_000));
        return count == 0;
    }

    public String toString() {
        return super.toString() + "[Count = " + getCount() + ']';
    }
}
