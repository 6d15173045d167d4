package java.util;

public class IdentityHashMap<K, V> extends WrappedKeyMap<K, V> {
    private static final class Identity {
        final Object key;

        Identity(Object key) {
            this.key = key;
        }

        public boolean equals(Object other) {
            return ((Identity) other).key == key;
        }

        public int hashCode() {
            return System.identityHashCode(key);
        }
    }

    public IdentityHashMap() {}

    public IdentityHashMap(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
    }

    public IdentityHashMap(Map<? extends K, ? extends V> source) {
        putAll(source);
    }

    Object wrap(Object key, boolean lasting) {
        return new Identity(key);
    }

    K unwrap(Object wrapper) {
        return (K) ((Identity) wrapper).key;
    }

    public boolean containsValue(Object value) {
        for (V mine : entries.values()) {
            if (mine == value) return true;
        }
        return false;
    }
}
