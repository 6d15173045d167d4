package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.ConcurrentTable;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** One lock makes every change atomic, and costs little in this VM. Look-ups do without it. */
public class ConcurrentHashMap<K, V>
        extends ConcurrentTable<K, V> implements ConcurrentMap<K, V>, Serializable {
    public ConcurrentHashMap() {
        super(16);
    }

    public ConcurrentHashMap(int capacity) {
        this(capacity, 0.75f, 1);
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public ConcurrentHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor, int threads) {
        super((int) (1.0 + Math.max(capacity, threads) / loadFactor));
        if (capacity < 0 || !(loadFactor > 0) || threads <= 0) throw new IllegalArgumentException();
    }

    public boolean containsValue(Object value) {
        return super.containsValue(Objects.requireNonNull(value));
    }

    public boolean contains(Object value) {
        return containsValue(value);
    }

    public long mappingCount() {
        return size();
    }

    public Enumeration<K> keys() {
        return Collections.enumeration(keySet());
    }

    public Enumeration<V> elements() {
        return Collections.enumeration(values());
    }

    public synchronized V putIfAbsent(K key, V value) {
        Objects.requireNonNull(value);
        V old = visit(key);
        return old != null ? old : put(key, value);
    }

    public synchronized V replace(K key, V value) {
        return super.replace(key, Objects.requireNonNull(value));
    }

    public synchronized boolean replace(K key, V expected, V value) {
        return super.replace(key, Objects.requireNonNull(expected), Objects.requireNonNull(value));
    }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        V value = visit(key);
        if (value == null && (value = make.apply(key)) != null) put(key, value);
        return value;
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return super.computeIfPresent(key, change);
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return super.compute(key, change);
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> join) {
        return super.merge(key, value, join);
    }

    public synchronized boolean remove(Object key, Object value) {
        return super.remove(key, value);
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new KeySetView<>(new ConcurrentHashMap<>(), Boolean.TRUE);
    }

    public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
        return new KeySetView<>(new ConcurrentHashMap<>(capacity), Boolean.TRUE);
    }

    public KeySetView<K, V> keySet(V mappedValue) {
        return new KeySetView<>(this, Objects.requireNonNull(mappedValue));
    }

    public KeySetView<K, V> keySet() {
        return new KeySetView<>(this, null);
    }

    public static class KeySetView<K, V> extends AbstractSet<K> implements Serializable {
        private final ConcurrentHashMap<K, V> map;

        /** What add() maps a key to. Null if the view refuses additions. */
        private final V value;

        KeySetView(ConcurrentHashMap<K, V> map, V value) {
            this.map = map;
            this.value = value;
        }

        public ConcurrentHashMap<K, V> getMap() {
            return map;
        }

        public V getMappedValue() {
            return value;
        }

        public void clear() {
            map.clear();
        }

        public int size() {
            return map.size();
        }

        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        public boolean add(K key) {
            if (value == null) throw new UnsupportedOperationException();
            return map.putIfAbsent(key, value) == null;
        }

        public boolean remove(Object key) {
            return map.remove(key) != null;
        }

        public Iterator<K> iterator() {
            return map.keyView().iterator();
        }
    }

    Set<K> keyView() {
        return super.keySet();
    }
}
