package java.util;

/** What LinkedHashMap.reversed() gives. As in the JDK, put() adds at the map's own end, which is the front here. */
final class ReversedLinkedMap<K, V> extends AbstractMap<K, V> implements SequencedMap<K, V> {
    private final LinkedHashMap<K, V> forward;

    ReversedLinkedMap(LinkedHashMap<K, V> forward) {
        this.forward = forward;
    }

    public int size() {
        return forward.size();
    }

    public boolean containsKey(Object key) {
        return forward.containsKey(key);
    }

    public V get(Object key) {
        return forward.get(key);
    }

    public V put(K key, V value) {
        return forward.put(key, value);
    }

    public V putFirst(K key, V value) {
        return forward.putLast(key, value);
    }

    public V putLast(K key, V value) {
        return forward.putFirst(key, value);
    }

    public V remove(Object key) {
        return forward.remove(key);
    }

    public boolean remove(Object key, Object value) {
        return forward.remove(key, value);
    }

    public boolean replace(K key, V expected, V value) {
        return forward.replace(key, expected, value);
    }

    public void clear() {
        forward.clear();
    }

    public SequencedMap<K, V> reversed() {
        return forward;
    }

    public Set<K> keySet() {
        return sequencedKeySet();
    }

    public Collection<V> values() {
        return sequencedValues();
    }

    public Set<Entry<K, V>> entrySet() {
        return new Sequenced.Entries<K, V>(this) {
            public Iterator<Entry<K, V>> iterator() {
                return new Walk();
            }
        };
    }

    private final class Walk implements Iterator<Entry<K, V>> {
        private LinkedHashMap.Linked<K, V> next = forward.newest;
        private LinkedHashMap.Linked<K, V> current;
        private int seen = forward.modCount;

        public boolean hasNext() {
            return next != null;
        }

        public Entry<K, V> next() {
            if (seen != forward.modCount) throw new ConcurrentModificationException();
            if (next == null) throw new NoSuchElementException();
            current = next;
            next = current.older;
            return current;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            if (seen != forward.modCount) throw new ConcurrentModificationException();
            forward.unlink(current);
            current = null;
            seen = forward.modCount;
        }
    }
}
