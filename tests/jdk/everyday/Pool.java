import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class Pool {
    public static void main(String[] args) throws Exception {
        var hits = new ConcurrentHashMap<Integer, LongAdder>();
        try (ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors())) {
            List<Callable<Long>> jobs = new ArrayList<>();
            for (int i = 1; i <= 6; i++) {
                int n = i;
                jobs.add(() -> { hits.computeIfAbsent(n % 2, k -> new LongAdder()).increment(); return (long) n * n; });
            }
            long sum = 0;
            for (Future<Long> f : pool.invokeAll(jobs)) sum += f.get();
            System.out.println(sum + " " + hits);
            try {
                pool.submit(() -> 1 / args.length).get(1, TimeUnit.SECONDS);
            } catch (ExecutionException e) {
                System.out.println(e.getMessage());
            }
        }
        var count = new AtomicInteger();
        try (var v = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < 10; i++) v.submit(() -> {
                    Thread.sleep(java.time.Duration.ofMillis(5)); return count.incrementAndGet(); });
        }
        System.out.println(count);
    }
}
