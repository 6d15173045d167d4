package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import wkheap.Snapshot;

/** A HashMap under one lock, which costs little in this VM. Its iterators walk a copy. */
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private final HashMap<K, V> entries = new HashMap<>();

    public ConcurrentHashMap() {}

    public ConcurrentHashMap(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> source) {
        putAll(source);
    }

    public ConcurrentHashMap(int capacity, float loadFactor, int threads) {
        this(capacity);
    }

    private static <T> T present(T item) {
        return Objects.requireNonNull(item);
    }

    public synchronized int size() {
        return entries.size();
    }

    public synchronized boolean containsKey(Object key) {
        return entries.containsKey(present(key));
    }

    public synchronized boolean containsValue(Object value) {
        return entries.containsValue(present(value));
    }

    public synchronized V get(Object key) {
        return entries.get(present(key));
    }

    public synchronized V put(K key, V value) {
        return entries.put(present(key), present(value));
    }

    public synchronized V remove(Object key) {
        return entries.remove(present(key));
    }

    public synchronized void clear() {
        entries.clear();
    }

    public synchronized V putIfAbsent(K key, V value) {
        return entries.putIfAbsent(present(key), present(value));
    }

    public synchronized V replace(K key, V value) {
        return entries.replace(present(key), present(value));
    }

    public synchronized boolean replace(K key, V expected, V value) {
        return entries.replace(present(key), present(expected), present(value));
    }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        return entries.computeIfAbsent(present(key), make);
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return entries.computeIfPresent(present(key), change);
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return entries.compute(present(key), change);
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> join) {
        return entries.merge(present(key), present(value), join);
    }

    public synchronized boolean remove(Object key, Object value) {
        return entries.remove(present(key), value);
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new KeySetView<>(new ConcurrentHashMap<>(), Boolean.TRUE);
    }

    public KeySetView<K, V> keySet() {
        return new KeySetView<>(this, null);
    }

    private synchronized Iterator<Entry<K, V>> walk() {
        return new Snapshot<>(this, new ArrayList<>(entries.entrySet()));
    }

    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<Entry<K, V>>() {
            public int size() {
                return ConcurrentHashMap.this.size();
            }

            public Iterator<Entry<K, V>> iterator() {
                return walk();
            }
        };
    }

    public static class KeySetView<K, V> extends AbstractSet<K> {
        private final ConcurrentHashMap<K, V> map;

        /** What add() maps a key to. Null if the view refuses additions. */
        private final V value;

        KeySetView(ConcurrentHashMap<K, V> map, V value) {
            this.map = map;
            this.value = value;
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
