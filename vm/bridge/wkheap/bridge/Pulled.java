package wkheap.bridge;

import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** What a source gives until it gives null. */
public final class Pulled<T> extends Spliterators.AbstractSpliterator<T> {
    private final Supplier<T> source;

    private Pulled(Supplier<T> source) {
        super(Long.MAX_VALUE, ORDERED | NONNULL);
        this.source = source;
    }

    public static <T> Stream<T> stream(Supplier<T> source) {
        return StreamSupport.stream(new Pulled<>(source), false);
    }

    public boolean tryAdvance(Consumer<? super T> action) {
        T next = source.get();
        if (next != null) action.accept(next);
        return next != null;
    }
}
