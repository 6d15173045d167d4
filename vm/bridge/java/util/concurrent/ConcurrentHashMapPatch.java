package java.util.concurrent;

import java.util.Collection;
import java.util.Map.Entry;
import java.util.Objects;
import java.util.Spliterators;
import java.util.function.*;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** The bulk operations. There is one processor, so the caller does all the work, whatever the threshold. */
final class ConcurrentHashMapPatch {
    private static <K, V, U> Function<Entry<K, V>, U> ofEntry(BiFunction<K, V, U> change) {
        Objects.requireNonNull(change);
        return entry -> change.apply(entry.getKey(), entry.getValue());
    }

    private static <T, U> Stream<U> changed(Collection<T> items, Function<T, U> change) {
        return stream(items).map(change).filter(Objects::nonNull);
    }

    private static <T> Stream<T> stream(Collection<T> items) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(items.iterator(), 0), false);
    }

    private static <T> T reduced(Stream<T> items, BiFunction<T, T, T> join) {
        Objects.requireNonNull(join);
        return items.reduce(null, (sum, item) -> sum == null ? item : join.apply(sum, item));
    }

    public static <K, V> void forEach(ConcurrentHashMap<K, V> self, long threshold, BiConsumer<K, V> action) {
        self.forEach(action);
    }

    public static <K, V, U> void forEach(
            ConcurrentHashMap<K, V> self, long threshold, BiFunction<K, V, U> change, Consumer<U> action) {
        changed(self.entrySet(), ofEntry(change)).forEach(action);
    }

    public static <K, V, U> U search(ConcurrentHashMap<K, V> self, long threshold, BiFunction<K, V, U> change) {
        return changed(self.entrySet(), ofEntry(change)).findFirst().orElse(null);
    }

    public static <K, V, U> U reduce(
            ConcurrentHashMap<K, V> self, long threshold, BiFunction<K, V, U> change, BiFunction<U, U, U> join) {
        return reduced(changed(self.entrySet(), ofEntry(change)), join);
    }

    public static <K, V> int reduceToInt(
            ConcurrentHashMap<K, V> self, long threshold,
            ToIntBiFunction<K, V> change, int basis, IntBinaryOperator join) {
        Objects.requireNonNull(change);
        return reduceEntriesToInt(
                self, threshold, entry -> change.applyAsInt(entry.getKey(), entry.getValue()), basis, join);
    }

    public static <K, V> long reduceToLong(
            ConcurrentHashMap<K, V> self, long threshold,
            ToLongBiFunction<K, V> change, long basis, LongBinaryOperator join) {
        Objects.requireNonNull(change);
        return reduceEntriesToLong(
                self, threshold, entry -> change.applyAsLong(entry.getKey(), entry.getValue()), basis, join);
    }

    public static <K, V> double reduceToDouble(
            ConcurrentHashMap<K, V> self, long threshold,
            ToDoubleBiFunction<K, V> change, double basis, DoubleBinaryOperator join) {
        Objects.requireNonNull(change);
        return reduceEntriesToDouble(
                self, threshold, entry -> change.applyAsDouble(entry.getKey(), entry.getValue()), basis, join);
    }

    public static <K, V> void forEachKey(ConcurrentHashMap<K, V> self, long threshold, Consumer<K> action) {
        self.keySet().forEach(action);
    }

    public static <K, V, U> void forEachKey(
            ConcurrentHashMap<K, V> self, long threshold, Function<K, U> change, Consumer<U> action) {
        changed(self.keySet(), change).forEach(action);
    }

    public static <K, V, U> U searchKeys(ConcurrentHashMap<K, V> self, long threshold, Function<K, U> change) {
        return changed(self.keySet(), change).findFirst().orElse(null);
    }

    public static <K, V> K reduceKeys(ConcurrentHashMap<K, V> self, long threshold, BiFunction<K, K, K> join) {
        return reduced(stream(self.keySet()), join);
    }

    public static <K, V, U> U reduceKeys(
            ConcurrentHashMap<K, V> self, long threshold, Function<K, U> change, BiFunction<U, U, U> join) {
        return reduced(changed(self.keySet(), change), join);
    }

    public static <K, V> int reduceKeysToInt(
            ConcurrentHashMap<K, V> self, long threshold, ToIntFunction<K> change, int basis, IntBinaryOperator join) {
        return stream(self.keySet()).mapToInt(change).reduce(basis, join);
    }

    public static <K, V> long reduceKeysToLong(
            ConcurrentHashMap<K, V> self, long threshold,
            ToLongFunction<K> change, long basis, LongBinaryOperator join) {
        return stream(self.keySet()).mapToLong(change).reduce(basis, join);
    }

    public static <K, V> double reduceKeysToDouble(
            ConcurrentHashMap<K, V> self, long threshold,
            ToDoubleFunction<K> change, double basis, DoubleBinaryOperator join) {
        return stream(self.keySet()).mapToDouble(change).reduce(basis, join);
    }

    public static <K, V> void forEachValue(ConcurrentHashMap<K, V> self, long threshold, Consumer<V> action) {
        self.values().forEach(action);
    }

    public static <K, V, U> void forEachValue(
            ConcurrentHashMap<K, V> self, long threshold, Function<V, U> change, Consumer<U> action) {
        changed(self.values(), change).forEach(action);
    }

    public static <K, V, U> U searchValues(ConcurrentHashMap<K, V> self, long threshold, Function<V, U> change) {
        return changed(self.values(), change).findFirst().orElse(null);
    }

    public static <K, V> V reduceValues(ConcurrentHashMap<K, V> self, long threshold, BiFunction<V, V, V> join) {
        return reduced(stream(self.values()), join);
    }

    public static <K, V, U> U reduceValues(
            ConcurrentHashMap<K, V> self, long threshold, Function<V, U> change, BiFunction<U, U, U> join) {
        return reduced(changed(self.values(), change), join);
    }

    public static <K, V> int reduceValuesToInt(
            ConcurrentHashMap<K, V> self, long threshold, ToIntFunction<V> change, int basis, IntBinaryOperator join) {
        return stream(self.values()).mapToInt(change).reduce(basis, join);
    }

    public static <K, V> long reduceValuesToLong(
            ConcurrentHashMap<K, V> self, long threshold,
            ToLongFunction<V> change, long basis, LongBinaryOperator join) {
        return stream(self.values()).mapToLong(change).reduce(basis, join);
    }

    public static <K, V> double reduceValuesToDouble(
            ConcurrentHashMap<K, V> self, long threshold,
            ToDoubleFunction<V> change, double basis, DoubleBinaryOperator join) {
        return stream(self.values()).mapToDouble(change).reduce(basis, join);
    }

    public static <K, V> void forEachEntry(
            ConcurrentHashMap<K, V> self, long threshold, Consumer<Entry<K, V>> action) {
        self.entrySet().forEach(action);
    }

    public static <K, V, U> void forEachEntry(
            ConcurrentHashMap<K, V> self, long threshold, Function<Entry<K, V>, U> change, Consumer<U> action) {
        changed(self.entrySet(), change).forEach(action);
    }

    public static <K, V, U> U searchEntries(
            ConcurrentHashMap<K, V> self, long threshold, Function<Entry<K, V>, U> change) {
        return changed(self.entrySet(), change).findFirst().orElse(null);
    }

    public static <K, V> Entry<K, V> reduceEntries(
            ConcurrentHashMap<K, V> self, long threshold, BiFunction<Entry<K, V>, Entry<K, V>, Entry<K, V>> join) {
        return reduced(stream(self.entrySet()), join);
    }

    public static <K, V, U> U reduceEntries(
            ConcurrentHashMap<K, V> self, long threshold, Function<Entry<K, V>, U> change, BiFunction<U, U, U> join) {
        return reduced(changed(self.entrySet(), change), join);
    }

    public static <K, V> int reduceEntriesToInt(
            ConcurrentHashMap<K, V> self, long threshold,
            ToIntFunction<Entry<K, V>> change, int basis, IntBinaryOperator join) {
        return stream(self.entrySet()).mapToInt(change).reduce(basis, join);
    }

    public static <K, V> long reduceEntriesToLong(
            ConcurrentHashMap<K, V> self, long threshold,
            ToLongFunction<Entry<K, V>> change, long basis, LongBinaryOperator join) {
        return stream(self.entrySet()).mapToLong(change).reduce(basis, join);
    }

    public static <K, V> double reduceEntriesToDouble(
            ConcurrentHashMap<K, V> self, long threshold,
            ToDoubleFunction<Entry<K, V>> change, double basis, DoubleBinaryOperator join) {
        return stream(self.entrySet()).mapToDouble(change).reduce(basis, join);
    }
}
