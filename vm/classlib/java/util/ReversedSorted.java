package java.util;

/** What reversed() gives for sorted sets and maps that are not navigable: they can step back only by headSet(). */
final class ReversedSorted {
    /** An open end of a range, or no item. Null may be an item. */
    private static final Object NONE = new Object();

    private ReversedSorted() {}

    static <E> SortedSet<E> of(SortedSet<E> set) {
        return new SetView<>(set, NONE, NONE);
    }

    static <K, V> SortedMap<K, V> of(SortedMap<K, V> map) {
        return new MapView<>(map, of(new Keys<>(map)));
    }

    /** From its greatest item down to the one before to. */
    private static final class SetView<E> extends AbstractSet<E> implements SortedSet<E> {
        private final SortedSet<E> set;
        private final Object from;
        private final Object to;

        SetView(SortedSet<E> set, Object from, Object to) {
            this.set = set;
            this.from = from;
            this.to = to;
        }

        private boolean isWhole() {
            return from == NONE && to == NONE;
        }

        private boolean covers(Object item) {
            return (from == NONE || MergeSort.compare(set.comparator(), item, from) <= 0)
                    && (to == NONE || MergeSort.compare(set.comparator(), item, to) > 0);
        }

        private Object greatest(SortedSet<E> part) {
            return part.isEmpty() || !covers(part.last()) ? NONE : part.last();
        }

        private Object start() {
            if (from == NONE) return greatest(set);
            if (!set.contains(from)) return greatest(set.headSet((E) from));
            return covers(from) ? set.tailSet((E) from).first() : NONE;
        }

        public Iterator<E> iterator() {
            return new Iterator<E>() {
                private Object next = start();
                private Object current = NONE;

                public boolean hasNext() {
                    return next != NONE;
                }

                public E next() {
                    if (next == NONE) throw new NoSuchElementException();
                    current = next;
                    next = greatest(set.headSet((E) current));
                    return (E) current;
                }

                public void remove() {
                    if (current == NONE) throw new IllegalStateException();
                    set.remove(current);
                    current = NONE;
                }
            };
        }

        public int size() {
            if (isWhole()) return set.size();
            int count = 0;
            for (Iterator<E> it = iterator(); it.hasNext(); it.next()) count++;
            return count;
        }

        public boolean contains(Object item) {
            return covers(item) && set.contains(item);
        }

        public boolean add(E item) {
            if (!covers(item)) throw new IllegalArgumentException("key out of range");
            return set.add(item);
        }

        public boolean remove(Object item) {
            return covers(item) && set.remove(item);
        }

        public Comparator<? super E> comparator() {
            return Collections.reverseOrder(set.comparator());
        }

        public E first() {
            return iterator().next();
        }

        public E last() {
            for (E item : to == NONE ? set : set.tailSet((E) to)) {
                if (covers(item)) return item;
            }
            throw new NoSuchElementException();
        }

        private Object bound(E item) {
            boolean isEnd = to != NONE && MergeSort.compare(set.comparator(), item, to) == 0;
            if (!isEnd && !covers(item)) throw new IllegalArgumentException("key out of range");
            return item;
        }

        public SortedSet<E> subSet(E first, E end) {
            return tailSet(first).headSet(end);
        }

        public SortedSet<E> headSet(E end) {
            return new SetView<>(set, from, bound(end));
        }

        public SortedSet<E> tailSet(E first) {
            return new SetView<>(set, bound(first), to);
        }

        public SortedSet<E> reversed() {
            return isWhole() ? set : of(this);
        }
    }

    private static final class Keys<K> extends Maps.Keys<K> implements SortedSet<K> {
        private final SortedMap<K, ?> sorted;

        Keys(SortedMap<K, ?> sorted) {
            super(sorted);
            this.sorted = sorted;
        }

        public Comparator<? super K> comparator() {
            return sorted.comparator();
        }

        public K first() {
            return sorted.firstKey();
        }

        public K last() {
            return sorted.lastKey();
        }

        public SortedSet<K> subSet(K from, K to) {
            return new Keys<>(sorted.subMap(from, to));
        }

        public SortedSet<K> headSet(K to) {
            return new Keys<>(sorted.headMap(to));
        }

        public SortedSet<K> tailSet(K from) {
            return new Keys<>(sorted.tailMap(from));
        }
    }

    private static final class MapView<K, V> extends AbstractMap<K, V> implements SortedMap<K, V> {
        private final SortedMap<K, V> forward;
        private final SetView<K> keys;

        MapView(SortedMap<K, V> forward, SortedSet<K> keys) {
            this.forward = forward;
            this.keys = (SetView<K>) keys;
        }

        public int size() {
            return keys.size();
        }

        public boolean containsKey(Object key) {
            return keys.contains(key);
        }

        public V get(Object key) {
            return keys.covers(key) ? forward.get(key) : null;
        }

        public V put(K key, V value) {
            if (!keys.covers(key)) throw new IllegalArgumentException("key out of range");
            return forward.put(key, value);
        }

        public V remove(Object key) {
            return keys.covers(key) ? forward.remove(key) : null;
        }

        public void clear() {
            keys.clear();
        }

        public Set<Entry<K, V>> entrySet() {
            return new Sequenced.Entries<K, V>(this) {
                public Iterator<Entry<K, V>> iterator() {
                    Iterator<K> it = keys.iterator();
                    return new Iterator<Entry<K, V>>() {
                        public boolean hasNext() {
                            return it.hasNext();
                        }

                        public Entry<K, V> next() {
                            return forward.tailMap(it.next()).entrySet().iterator().next();
                        }

                        public void remove() {
                            it.remove();
                        }
                    };
                }
            };
        }

        public Comparator<? super K> comparator() {
            return keys.comparator();
        }

        public K firstKey() {
            return keys.first();
        }

        public K lastKey() {
            return keys.last();
        }

        public SortedMap<K, V> subMap(K from, K to) {
            return new MapView<>(forward, keys.subSet(from, to));
        }

        public SortedMap<K, V> headMap(K to) {
            return new MapView<>(forward, keys.headSet(to));
        }

        public SortedMap<K, V> tailMap(K from) {
            return new MapView<>(forward, keys.tailSet(from));
        }

        public SortedMap<K, V> reversed() {
            return keys.isWhole() ? forward : ReversedSorted.of(this);
        }
    }
}
