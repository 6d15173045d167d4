package java.util;

import java.io.Serializable;

/** A HashMap that compares and hashes keys, and values too, by identity. */
public class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    private HashMap<Identity, V> entries = new HashMap<>();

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
        if (capacity < 0) throw new IllegalArgumentException("expectedMaxSize is negative: " + capacity);
    }

    public IdentityHashMap(Map<? extends K, ? extends V> source) {
        putAll(source);
    }

    public int size() {
        return entries.size();
    }

    public boolean containsKey(Object key) {
        return entries.containsKey(new Identity(key));
    }

    public boolean containsValue(Object value) {
        for (V mine : entries.values()) {
            if (mine == value) return true;
        }
        return false;
    }

    public V get(Object key) {
        return entries.get(new Identity(key));
    }

    public V put(K key, V value) {
        return entries.put(new Identity(key), value);
    }

    public V remove(Object key) {
        return entries.remove(new Identity(key));
    }

    public void clear() {
        entries.clear();
    }

    public boolean equals(Object other) {
        return other instanceof Map && entrySet().equals(((Map<?, ?>) other).entrySet());
    }

    public Object clone() {
        try {
            IdentityHashMap<K, V> copy = (IdentityHashMap<K, V>) super.clone();
            copy.entries = (HashMap<Identity, V>) entries.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    public Collection<V> values() {
        return new Maps.Values<V>(this) {
            public boolean contains(Object value) {
                return containsValue(value);
            }

            public boolean remove(Object value) {
                for (Iterator<V> it = iterator(); it.hasNext();) {
                    if (it.next() != value) continue;
                    it.remove();
                    return true;
                }
                return false;
            }
        };
    }

    public Set<Entry<K, V>> entrySet() {
        return new Maps.Entries<K, V>(this) {
            public boolean contains(Object entry) {
                if (!(entry instanceof Entry)) return false;
                Object key = ((Entry<?, ?>) entry).getKey();
                return containsKey(key) && get(key) == ((Entry<?, ?>) entry).getValue();
            }

            public Iterator<Entry<K, V>> iterator() {
                return new Walk();
            }
        };
    }

    private final class Walk implements Iterator<Entry<K, V>> {
        private final Iterator<Entry<Identity, V>> wrapped = entries.entrySet().iterator();

        public boolean hasNext() {
            return wrapped.hasNext();
        }

        public Entry<K, V> next() {
            Entry<Identity, V> entry = wrapped.next();
            return new SimpleEntry<K, V>((K) entry.getKey().key, entry.getValue()) {
                public V setValue(V next) {
                    entry.setValue(next);
                    return super.setValue(next);
                }

                public boolean equals(Object other) {
                    return other instanceof Entry && key == ((Entry<?, ?>) other).getKey()
                            && value == ((Entry<?, ?>) other).getValue();
                }

                public int hashCode() {
                    return System.identityHashCode(key) ^ System.identityHashCode(value);
                }
            };
        }

        public void remove() {
            wrapped.remove();
        }
    }
}
