import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;

public class Java21 {
    static String described(Thread thread) {
        return List.of(thread.getName(), thread.isVirtual(), thread.isDaemon(), thread.getPriority(),
                thread.getThreadGroup().getName()).toString();
    }

    public static void main(String[] args) throws Exception {
        ThreadFactory numbered = Thread.ofVirtual().name("v-", 7).factory();
        for (Thread thread : List.of(numbered.newThread(() -> {}), numbered.newThread(() -> {}),
                Thread.ofVirtual().unstarted(() -> {}), Thread.ofPlatform().daemon().priority(2).unstarted(() -> {})))
            System.out.println(described(thread));
        Cases.run("no daemon", () -> numbered.newThread(() -> {}).setDaemon(false));
        Cases.show("joined", () -> Thread.startVirtualThread(() -> {}).join(Duration.ofMinutes(1)));
        Cases.show("per task", () -> {
            List<Future<Boolean>> futures = new ArrayList<>();
            try (ExecutorService pool = Executors.newVirtualThreadPerTaskExecutor()) {
                for (int i = 0; i < 30; i++) {
                    futures.add(pool.submit(() -> {
                        Thread.sleep(Duration.ofMillis(5));
                        return Thread.currentThread().isVirtual();
                    }));
                }
            }
            return futures.stream().filter(Future::resultNow).count() + " " + futures.get(0).state();
        });
        Cases.show("wrapped", () -> Random.from(new SplittableRandom(3)).ints(3, 0, 100).boxed().toList());
    }
}
