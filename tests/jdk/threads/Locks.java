import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;

public class Locks {
    static int shared;

    static void together(int count, Cases.Action action) throws InterruptedException {
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            threads.add(new Thread(() -> {
                try {
                    action.run();
                } catch (Throwable thrown) {
                    System.out.println(thrown);
                }
            }));
        }
        threads.forEach(Thread::start);
        for (Thread thread : threads) thread.join();
    }

    static int guarded(Lock lock) throws InterruptedException {
        shared = 0;
        together(3, () -> {
            for (int i = 0; i < 20; i++) {
                lock.lock();
                int seen = shared;
                Thread.yield();
                shared = seen + 1;
                lock.unlock();
            }
        });
        return shared;
    }

    static long piped(BlockingQueue<Integer> queue) throws InterruptedException {
        AtomicLong sum = new AtomicLong();
        Thread taker = new Thread(() -> Cases.run("taker", () -> {
            for (int i = 0; i < 40; i++) sum.addAndGet(queue.take());
        }));
        taker.start();
        together(2, () -> {
            for (int i = 0; i < 20; i++) queue.put(i);
        });
        taker.join();
        return queue.poll(2, TimeUnit.MILLISECONDS) == null ? sum.get() : -1;
    }

    public static void main(String[] args) throws Exception {
        for (Lock lock : List.of(new ReentrantLock(), new ReentrantLock(true),
                new ReentrantReadWriteLock().writeLock(), new StampedLock().asWriteLock()))
            Cases.show(lock.getClass().getName(), () -> guarded(lock));
        Cases.show("read and write", () -> {
            ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
            lock.readLock().lock();
            together(1, () -> System.out.println(lock.readLock().tryLock() + " " + lock.writeLock().tryLock()));
            return lock.getReadLockCount();
        });
        Cases.show("condition", () -> {
            ReentrantLock lock = new ReentrantLock();
            Condition never = lock.newCondition();
            lock.lock();
            long start = System.nanoTime();
            boolean signalled = never.await(3, TimeUnit.MILLISECONDS);
            signalled |= never.awaitUntil(new Date(System.currentTimeMillis() + 2));
            return signalled + " " + (System.nanoTime() - start >= 3_000_000) + " " + lock.getHoldCount();
        });
        Cases.show("park", () -> {
            LockSupport.unpark(Thread.currentThread());
            LockSupport.park();
            Thread parked = new Thread(() -> {
                while (!Thread.interrupted()) LockSupport.park("the blocker");
            });
            parked.start();
            while (parked.getState() != Thread.State.WAITING) Thread.onSpinWait();
            Object blocker = LockSupport.getBlocker(parked);
            parked.interrupt();
            parked.join();
            return blocker + " " + parked.getState();
        });
        Cases.show("semaphore", () -> {
            Semaphore permits = new Semaphore(2);
            AtomicInteger inside = new AtomicInteger();
            LongAccumulator most = new LongAccumulator(Math::max, 0);
            together(4, () -> {
                permits.acquire();
                most.accumulate(inside.incrementAndGet());
                Thread.sleep(2);
                inside.decrementAndGet();
                permits.release();
            });
            return (most.get() <= 2) + " " + permits.availablePermits();
        });
        Cases.show("barrier and phaser", () -> {
            LongAdder trips = new LongAdder();
            CyclicBarrier barrier = new CyclicBarrier(3, trips::increment);
            Phaser phaser = new Phaser(3);
            together(3, () -> {
                for (int i = 0; i < 4; i++) {
                    barrier.await();
                    phaser.arriveAndAwaitAdvance();
                }
            });
            return trips + " " + phaser.getPhase();
        });
        Cases.show("exchanger", () -> {
            Exchanger<Integer> exchanger = new Exchanger<>();
            AtomicInteger next = new AtomicInteger();
            DoubleAdder sum = new DoubleAdder();
            together(2, () -> sum.add(exchanger.exchange(next.incrementAndGet())));
            return sum;
        });
        Cases.show("contended adder", () -> {
            LongAdder adder = new LongAdder();
            together(3, () -> {
                for (int i = 0; i < 2000; i++) adder.add(i);
            });
            return adder;
        });
        for (BlockingQueue<Integer> queue : List.<BlockingQueue<Integer>>of(new ArrayBlockingQueue<>(2),
                new LinkedBlockingQueue<>(3), new LinkedBlockingDeque<>(), new PriorityBlockingQueue<>(),
                new SynchronousQueue<>(), new SynchronousQueue<>(true), new LinkedTransferQueue<>()))
            Cases.show(queue.getClass().getName(), () -> piped(queue));
        for (Collection<Integer> items : List.<Collection<Integer>>of(new ConcurrentLinkedQueue<>(),
                new ConcurrentLinkedDeque<>(), new ConcurrentSkipListSet<>(), new CopyOnWriteArraySet<>())) {
            Cases.show(items.getClass().getName(), () -> {
                for (int i = 0; i < 12; i++) items.add(i * 7 % 10);
                items.removeIf(item -> item == 4);
                return items + " " + items.containsAll(Set.of(1, 2)) + " " + items.stream().distinct().count();
            });
        }
        Cases.show("skip list", () -> {
            ConcurrentSkipListMap<String, Integer> map = new ConcurrentSkipListMap<>();
            for (String word : "a rose is a rose is a rose".split(" ")) map.merge(word, 1, Integer::sum);
            return map.descendingMap() + " " + map.ceilingEntry("b") + " " + map.clone().headMap("r");
        });
        Cases.show("atomic arrays", () -> {
            AtomicIntegerArray ints = new AtomicIntegerArray(2);
            AtomicLongArray longs = new AtomicLongArray(2);
            AtomicReferenceArray<String> texts = new AtomicReferenceArray<>(2);
            AtomicStampedReference<String> stamped = new AtomicStampedReference<>("a", 0);
            return ints.addAndGet(1, 5) + " " + longs.updateAndGet(0, n -> n - 1) + texts.compareAndSet(1, null, "x")
                    + ints + longs + texts + stamped.compareAndSet("a", "b", 0, 1) + stamped.getStamp();
        });
        Cases.show("random", () -> ThreadLocalRandom.current().nextInt(5, 6));
        Cases.run("seeding", () -> ThreadLocalRandom.current().setSeed(1));
    }
}
