package java.util;

import java.io.Serializable;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    public static class SimpleEntry<K, V> extends Maps.Pair<K, V> implements Serializable {
        public SimpleEntry(K key, V value) {
            super(key, value);
        }

        public SimpleEntry(Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }
    }

    public static class SimpleImmutableEntry<K, V> extends Maps.Pair<K, V> implements Serializable {
        public SimpleImmutableEntry(K key, V value) {
            super(key, value);
        }

        public SimpleImmutableEntry(Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }

        public V setValue(V next) {
            throw new UnsupportedOperationException();
        }
    }

    protected AbstractMap() {}

    public abstract Set<Entry<K, V>> entrySet();

    private Entry<K, V> search(Object key, boolean remove) {
        for (Iterator<Entry<K, V>> it = entrySet().iterator(); it.hasNext();) {
            Entry<K, V> entry = it.next();
            if (!Objects.equals(key, entry.getKey())) continue;
            if (remove) {
                entry = new SimpleEntry<>(entry);
                it.remove();
            }
            return entry;
        }
        return null;
    }

    public int size() {
        return entrySet().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean containsKey(Object key) {
        return search(key, false) != null;
    }

    public boolean containsValue(Object value) {
        return new Maps.Values<>(this).contains(value);
    }

    public V get(Object key) {
        Entry<K, V> entry = search(key, false);
        return entry == null ? null : entry.getValue();
    }

    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    public V remove(Object key) {
        Entry<K, V> entry = search(key, true);
        return entry == null ? null : entry.getValue();
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public void clear() {
        entrySet().clear();
    }

    public Set<K> keySet() {
        return new Maps.Keys<>(this);
    }

    public Collection<V> values() {
        return new Maps.Values<>(this);
    }

    public boolean equals(Object other) {
        return Maps.equal(this, other);
    }

    public int hashCode() {
        return entrySet().hashCode();
    }

    public String toString() {
        return Maps.text(this);
    }
}
