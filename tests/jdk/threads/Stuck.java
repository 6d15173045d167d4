import java.util.concurrent.*;
import java.util.concurrent.locks.*;

public class Stuck {
    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        Lock lock = new ReentrantLock();
        lock.lock();
        Future<?> locking = pool.submit(lock::lock);
        pool.submit(() -> {});
        locking.get();
    }
}
