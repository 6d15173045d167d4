package java.util;

/** What maps have in common whatever their superclass, worked out from entrySet(). */
final class Maps {
    private Maps() {}

    static <K, V> V putOrRemove(Map<K, V> map, K key, V value) {
        if (value == null) {
            map.remove(key);
        } else {
            map.put(key, value);
        }
        return value;
    }

    static boolean holds(Map<?, ?> map, Object entry) {
        if (!(entry instanceof Map.Entry)) return false; Object key = ((Map.Entry<?, ?>) entry).getKey(); Object value = ((Map.Entry<?, ?>) entry).getValue();
        return value == null ? map.get(key) == null && map.containsKey(key) : value.equals(map.get(key));
    }

    static boolean equal(Map<?, ?> map, Object other) {
        if (other == map) return true; if (!(other instanceof Map) || ((Map<?, ?>) other).size() != map.size()) return false;
        try {
            for (Object entry : map.entrySet()) { if (!holds((Map<?, ?>) other, entry)) return false;
            }
            return true;
        } catch (ClassCastException | NullPointerException foreignKey) {
            return false;
        }
    }

    static String text(Map<?, ?> map) {
        StringBuilder text = new StringBuilder("{");
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (text.length() > 1) text.append(", ");
            text.append(entry.getKey() == map ? "(this Map)" : entry.getKey()).append('=');
            text.append(entry.getValue() == map ? "(this Map)" : entry.getValue());
        }
        return text.append('}').toString();
    }

    /** Entries compare, hash and print by key and value. */
    abstract static class Pair<K, V> implements Map.Entry<K, V> {
        K key;
        V value;

        Pair(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public K getKey() {
            return key;
        }

        public V getValue() {
            return value;
        }

        public V setValue(V next) {
            V old = value;
            value = next;
            return old;
        }

        public boolean equals(Object other) { return other instanceof Map.Entry && Objects.equals(key, ((Map.Entry<?, ?>) other).getKey()) && Objects.equals(value, ((Map.Entry<?, ?>) other).getValue());
        }

        public int hashCode() {
            return Objects.hashCode(key) ^ Objects.hashCode(value);
        }

        public String toString() {
            return key + "=" + value;
        }
    }

    /** An entry set that lacks only its iterator. */
    abstract static class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        final Map<K, V> map;

        Entries(Map<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public boolean contains(Object entry) {
            return holds(map, entry);
        }

        public void clear() {
            map.clear();
        }
    }

    /** The keys or the values of some entries. */
    static final class Halves<T> implements Iterator<T>, Enumeration<T> {
        private final Iterator<? extends Map.Entry<?, ?>> entries;
        private final boolean keys;

        Halves(Iterator<? extends Map.Entry<?, ?>> entries, boolean keys) {
            this.entries = entries;
            this.keys = keys;
        }

        public boolean hasNext() {
            return entries.hasNext();
        }

        public T next() {
            return (T) (keys ? entries.next().getKey() : entries.next().getValue());
        }

        public void remove() {
            entries.remove();
        }

        public boolean hasMoreElements() {
            return entries.hasNext();
        }

        public T nextElement() {
            return next();
        }
    }

    static class Keys<K> extends AbstractSet<K> {
        final Map<K, ?> map;

        Keys(Map<K, ?> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public Iterator<K> iterator() {
            return new Halves<>(map.entrySet().iterator(), true);
        }

        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        public boolean remove(Object key) {
            boolean found = map.containsKey(key);
            if (found) map.remove(key);
            return found;
        }

        public void clear() {
            map.clear();
        }
    }

    static class Values<V> extends AbstractCollection<V> {
        final Map<?, V> map;

        Values(Map<?, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public Iterator<V> iterator() {
            return new Halves<>(map.entrySet().iterator(), false);
        }

        public void clear() {
            map.clear();
        }
    }
}
