package java.util.concurrent;

import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;

/** It holds no null value. Its compound operations try again if another thread has come between their steps. */
public interface ConcurrentMap<K, V> extends Map<K, V> {
    V putIfAbsent(K key, V value);
    boolean remove(Object key, Object value);
    boolean replace(K key, V expected, V value);
    V replace(K key, V value);

    default V getOrDefault(Object key, V otherwise) {
        V value = get(key);
        return value != null ? value : otherwise;
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        Objects.requireNonNull(change);
        for (Entry<K, V> entry : entrySet()) {
            K key = entry.getKey();
            V old = entry.getValue();
            while (old != null && !replace(key, old, change.apply(key, old))) old = get(key);
        }
    }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        Objects.requireNonNull(make);
        V value = get(key);
        if (value != null || (value = make.apply(key)) == null) return value;
        V rival = putIfAbsent(key, value);
        return rival != null ? rival : value;
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        Objects.requireNonNull(change);
        return compute(key, (same, old) -> old == null ? null : change.apply(key, old));
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        while (true) {
            V old = get(key);
            V value = change.apply(key, old);
            if (old == null) {
                if (value == null || putIfAbsent(key, value) == null) return value;
            } else if (value == null ? remove(key, old) : replace(key, old, value)) {
                return value;
            }
        }
    }

    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> join) {
        Objects.requireNonNull(value);
        Objects.requireNonNull(join);
        return compute(key, (same, old) -> old == null ? value : join.apply(old, value));
    }
}
