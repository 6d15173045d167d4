package java.util;

/** A HashMap's keys and values. They reach its table directly, since a subclass may build entrySet() on them. */
final class HashViews {
    private HashViews() {}

    static class Keys<K> extends AbstractSet<K> {
        final HashMap<K, ?> map;

        Keys(HashMap<K, ?> map) {
            this.map = map;
        }

        public int size() {
            return map.size;
        }

        public Iterator<K> iterator() {
            return new Maps.Halves<>(map.new Walk(), true);
        }

        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        public boolean remove(Object key) {
            return map.take(key) != null;
        }

        public void clear() {
            map.clear();
        }
    }

    static class Values<V> extends AbstractCollection<V> {
        final HashMap<?, V> map;

        Values(HashMap<?, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size;
        }

        public Iterator<V> iterator() {
            return new Maps.Halves<>(map.new Walk(), false);
        }

        public void clear() {
            map.clear();
        }
    }

    static final class LinkedKeys<K> extends Keys<K> implements SequencedSet<K> {
        LinkedKeys(LinkedHashMap<K, ?> map) {
            super(map);
        }

        public SequencedSet<K> reversed() {
            return new ReversedLinkedMap<>((LinkedHashMap<K, ?>) map).sequencedKeySet();
        }
    }

    static final class LinkedValues<V> extends Values<V> implements SequencedCollection<V> {
        LinkedValues(LinkedHashMap<?, V> map) {
            super(map);
        }

        public SequencedCollection<V> reversed() {
            return new ReversedLinkedMap<>((LinkedHashMap<?, V>) map).sequencedValues();
        }
    }

    static final class LinkedEntries<K, V> extends Maps.Entries<K, V> implements SequencedSet<Map.Entry<K, V>> {
        LinkedEntries(LinkedHashMap<K, V> map) {
            super(map);
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return ((HashMap<K, V>) map).new Walk();
        }

        public SequencedSet<Map.Entry<K, V>> reversed() {
            return new ReversedLinkedMap<>((LinkedHashMap<K, V>) map).sequencedEntrySet();
        }
    }
}
