package java.util;

import java.lang.ref.WeakReference;

/** Entries whose keys are gone are dropped by size(), and whenever the map has doubled. */
public class WeakHashMap<K, V> extends WrappedKeyMap<K, V> {
    private static final class Weak extends WeakReference<Object> {
        private final int hash;

        Weak(Object key) {
            super(key);
            hash = key.hashCode();
        }

        public boolean equals(Object other) {
            Object key = get();
            return other == this || key != null && other != null && key.equals(((Weak) other).get());
        }

        public int hashCode() {
            return hash;
        }
    }

    /** Compares as a Weak does, and is cheaper to make. */
    private static final class Probe {
        private final Object key;

        Probe(Object key) {
            this.key = key;
        }

        public boolean equals(Object other) {
            return other != null && key.equals(((Weak) other).get());
        }

        public int hashCode() {
            return key.hashCode();
        }
    }

    private int purgeAt;

    public WeakHashMap() {}

    public WeakHashMap(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
    }

    public WeakHashMap(Map<? extends K, ? extends V> source) {
        putAll(source);
    }

    Object wrap(Object key, boolean lasting) {
        return key == null ? null : lasting ? new Weak(key) : new Probe(key);
    }

    K unwrap(Object wrapper) {
        return wrapper == null ? null : (K) ((Weak) wrapper).get();
    }

    boolean isLive(Object wrapper) {
        return wrapper == null || unwrap(wrapper) != null;
    }

    public int size() {
        entries.keySet().removeIf(wrapper -> !isLive(wrapper));
        return entries.size();
    }

    public V put(K key, V value) {
        if (entries.size() >= purgeAt) purgeAt = 2 * size() + 8;
        return super.put(key, value);
    }
}
