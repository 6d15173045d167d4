package java.util;

final class ConcurrentTable$ValuesPatch {
    public static Spliterator<?> spliterator(ConcurrentTable.Values<?> self) {
        return Spliterators.spliterator(self, Spliterator.CONCURRENT | Spliterator.NONNULL);
    }
}
