package java.util;

/** What any sequenced map gets from its entrySet() and its reversed(). */
final class Sequenced {
    private Sequenced() {}

    static <E> E take(Iterator<E> it) {
        E item = it.next();
        it.remove();
        return item;
    }

    static <K, V> Map.Entry<K, V> leadingEntry(Map<K, V> map, boolean remove) {
        Iterator<Map.Entry<K, V>> it = map.entrySet().iterator();
        if (!it.hasNext()) return null;
        Map.Entry<K, V> entry = new AbstractMap.SimpleImmutableEntry<>(it.next());
        if (remove) it.remove();
        return entry;
    }

    static class Keys<K> extends Maps.Keys<K> implements SequencedSet<K> {
        Keys(SequencedMap<K, ?> map) {
            super(map);
        }

        public SequencedSet<K> reversed() {
            return ((SequencedMap<K, ?>) map).reversed().sequencedKeySet();
        }
    }

    static final class Values<V> extends Maps.Values<V> implements SequencedCollection<V> {
        Values(SequencedMap<?, V> map) {
            super(map);
        }

        public SequencedCollection<V> reversed() {
            return ((SequencedMap<?, V>) map).reversed().sequencedValues();
        }
    }

    static class Entries<K, V> extends Maps.Entries<K, V> implements SequencedSet<Map.Entry<K, V>> {
        Entries(SequencedMap<K, V> map) {
            super(map);
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return map.entrySet().iterator();
        }

        public SequencedSet<Map.Entry<K, V>> reversed() {
            return ((SequencedMap<K, V>) map).reversed().sequencedEntrySet();
        }
    }

    /** A set whose members are a map's keys, all with one value. */
    static final class Members<K, V> extends Keys<K> {
        private final SequencedMap<K, V> backing;
        private final V mark;
        private final SequencedSet<K> opposite;

        /** opposite is the same set the other way round, if there is one already. */
        Members(SequencedMap<K, V> backing, V mark, SequencedSet<K> opposite) {
            super(backing);
            this.backing = backing;
            this.mark = mark;
            this.opposite = opposite;
        }

        public boolean add(K item) {
            boolean absent = !contains(item);
            backing.put(item, mark);
            return absent;
        }

        public void addFirst(K item) {
            backing.putFirst(item, mark);
        }

        public void addLast(K item) {
            backing.putLast(item, mark);
        }

        public SequencedSet<K> reversed() {
            return opposite != null ? opposite : new Members<>(backing.reversed(), mark, this);
        }
    }
}
