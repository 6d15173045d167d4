import static java.util.concurrent.TimeUnit.*;

import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class Pools {
    static final class Sum extends RecursiveTask<Long> {
        final int from, to;

        Sum(int from, int to) {
            this.from = from;
            this.to = to;
        }

        protected Long compute() {
            if (from == 1000) throw new IllegalStateException("too far");
            if (to - from < 2) return (long) from * from;
            Sum left = new Sum(from, (from + to) / 2);
            left.fork();
            return new Sum((from + to) / 2, to).compute() + left.join();
        }
    }

    volatile int count;
    volatile long total;
    volatile String text;

    static Object used(ExecutorService pool) throws Exception {
        List<Callable<Integer>> tasks = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            int n = i;
            tasks.add(() -> n * n);
        }
        List<Object> results = new ArrayList<>();
        for (Future<Integer> future : pool.invokeAll(tasks)) results.add(future.get());
        results.add(pool.invokeAny(tasks.subList(3, 4)));
        try {
            pool.submit(() -> 1 / tasks.indexOf(tasks.get(0))).get();
        } catch (ExecutionException expected) {
            results.add(expected.getCause().getClass());
        }
        pool.shutdown();
        results.add(pool.awaitTermination(60, SECONDS));
        Cases.run("late", () -> pool.execute(() -> {}));
        return results;
    }

    public static void main(String[] args) throws Exception {
        Cases.show("fixed", () -> used(Executors.newFixedThreadPool(3)));
        Cases.show("single", () -> used(Executors.newSingleThreadExecutor()));
        Cases.show("cached", () -> used(Executors.newCachedThreadPool()));
        Cases.show("stealing", () -> used(Executors.newWorkStealingPool(3)));
        Cases.show("scheduled", () -> {
            ScheduledExecutorService pool = Executors.newScheduledThreadPool(1);
            CountDownLatch ticks = new CountDownLatch(3);
            Future<?> ticking = pool.scheduleAtFixedRate(ticks::countDown, 1, 5, MILLISECONDS);
            Future<String> name = pool.schedule(() -> Thread.currentThread().getName(), 10, MILLISECONDS);
            Future<?> never = pool.schedule(() -> {}, 1, DAYS);
            ticks.await();
            Cases.run("timeout", () -> never.get(1, MILLISECONDS));
            return name.get() + ticking.cancel(true) + pool.shutdownNow().contains(never);
        });
        Cases.show("cancelled", () -> {
            CountDownLatch started = new CountDownLatch(1);
            FutureTask<Object> task = new FutureTask<>(() -> {
                started.countDown();
                return new SynchronousQueue<>().take();
            });
            Thread thread = new Thread(task);
            thread.start();
            started.await();
            task.cancel(true);
            thread.join();
            return task.get();
        });
        Cases.show("futures", () -> CompletableFuture.supplyAsync(() -> 6)
                .thenCombineAsync(CompletableFuture.supplyAsync(() -> 7), (a, b) -> a * b)
                .thenCompose(n -> new CompletableFuture<Integer>().completeOnTimeout(n + 1, 2, MILLISECONDS))
                .thenApply(n -> n / (n - 43))
                .handle((n, thrown) -> thrown.getCause().getMessage())
                .join());
        Cases.show("future timeout", () -> new CompletableFuture<>().orTimeout(1, MILLISECONDS).get());
        Cases.show("fork and join", () -> new Sum(0, 40).invoke() + " " + new ForkJoinPool(3).invoke(new Sum(0, 60)));
        Cases.show("failed task", () -> ForkJoinPool.commonPool().submit(new Sum(996, 1004)).join());
        Cases.show("publisher", () -> {
            List<Integer> seen = new CopyOnWriteArrayList<>();
            CompletableFuture<Void> done;
            try (SubmissionPublisher<Integer> publisher = new SubmissionPublisher<>()) {
                done = publisher.consume(seen::add);
                for (int i = 0; i < 4; i++) publisher.submit(i);
            }
            done.get();
            return seen;
        });
        Cases.show("updaters", () -> {
            Pools held = new Pools();
            AtomicIntegerFieldUpdater.newUpdater(Pools.class, "count").addAndGet(held, 3);
            AtomicLongFieldUpdater.newUpdater(Pools.class, "total").compareAndSet(held, 0, -1L << 40);
            AtomicReferenceFieldUpdater.newUpdater(Pools.class, String.class, "text").getAndSet(held, "set");
            return held.count + " " + held.total + held.text;
        });
        Cases.run("mistyped updater", () -> AtomicIntegerFieldUpdater.newUpdater(Pools.class, "text"));
        Cases.run("foreign updater", () -> AtomicIntegerFieldUpdater.newUpdater(AtomicInteger.class, "value"));
        Cases.show("bulk", () -> {
            ConcurrentHashMap<String, Integer> map = new ConcurrentHashMap<>(Map.of("a", 1, "bb", 2, "ccc", 3));
            map.keySet(9).add("d");
            map.replaceAll((key, value) -> value + key.length());
            LongAdder sum = new LongAdder();
            map.forEach(1, (key, value) -> value > 3 ? (Long) (long) value : null, sum::add);
            return List.of(sum, map.reduceValues(1, Integer::max), map.reduceKeysToInt(9, String::length, 0, Math::max),
                    map.search(1, (key, value) -> value == 4 ? key : null), map.mappingCount(),
                    map.reduceToLong(1, (key, value) -> value, 0, Long::sum),
                    map.values().stream().peek(value -> map.remove("d")).toArray().length <= 4);
        });
        Cases.show("reading while computing", () -> {
            ConcurrentMap<String, String> map = new ConcurrentHashMap<>(Map.of("a", "known"));
            return map.computeIfAbsent("b", key -> CompletableFuture.supplyAsync(() -> map.get("a")).join());
        });
        Cases.show("units", () -> List.of(MILLISECONDS.convert(Duration.ofNanos(-1_500_001)), DAYS.toChronoUnit(),
                NANOSECONDS.convert(Duration.ofDays(1 << 20)), TimeUnit.of(HOURS.toChronoUnit())));
    }
}
