package java.util;

final class ConcurrentTable$EntriesPatch {
    public static Spliterator<?> spliterator(ConcurrentTable<?, ?>.Entries self) {
        return Spliterators.spliterator(self, Spliterator.CONCURRENT | Spliterator.NONNULL | Spliterator.DISTINCT);
    }
}
