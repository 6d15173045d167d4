import java.util.concurrent.*;
import java.util.stream.*;

public class Java25 {
    static final ScopedValue<String> USER = ScopedValue.newInstance();
    static final ScopedValue<Integer> DEPTH = ScopedValue.newInstance();

    public static void main(String[] args) {
        Cases.show("gathered", () -> Stream.iterate(1, n -> n + 1).gather(Gatherers.scan(() -> 0, Integer::sum))
                .gather(Gatherers.windowSliding(2).andThen(Gatherers.windowFixed(2))).limit(2).toList());
        Cases.show("concurrent", () -> Stream.of(1, 2, 3, 4).gather(Gatherers.mapConcurrent(2, n -> n * n))
                .parallel().gather(Gatherers.fold(() -> "", (text, n) -> text + n)).toList());
        Cases.show("scoped", () -> ScopedValue.where(USER, "a").where(DEPTH, 1).where(USER, "b").call(
                () -> ScopedValue.where(DEPTH, 2).call(() -> USER.get() + DEPTH.get()) + DEPTH.get()));
        Cases.show("unbound", () -> USER.orElse("nobody") + USER.isBound());
        Cases.run("unbound", USER::get);
        Cases.show("delayed", () -> ForkJoinPool.commonPool().schedule(() -> 5, 2, TimeUnit.MILLISECONDS).get());
    }
}
