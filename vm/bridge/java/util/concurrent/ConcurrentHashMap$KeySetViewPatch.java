package java.util.concurrent;

import java.util.Spliterator;
import java.util.Spliterators;

final class ConcurrentHashMap$KeySetViewPatch {
    public static Spliterator<?> spliterator(ConcurrentHashMap.KeySetView<?, ?> self) {
        return Spliterators.spliterator(self, Spliterator.CONCURRENT | Spliterator.NONNULL | Spliterator.DISTINCT);
    }
}
