package java.util;

public interface SequencedMap<K, V> extends Map<K, V> {
    SequencedMap<K, V> reversed();

    default Entry<K, V> firstEntry() {
        return Sequenced.leadingEntry(this, false);
    }

    default Entry<K, V> lastEntry() {
        return Sequenced.leadingEntry(reversed(), false);
    }

    default Entry<K, V> pollFirstEntry() {
        return Sequenced.leadingEntry(this, true);
    }

    default Entry<K, V> pollLastEntry() {
        return Sequenced.leadingEntry(reversed(), true);
    }

    default V putFirst(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default V putLast(K key, V value) {
        throw new UnsupportedOperationException();
    }

    default SequencedSet<K> sequencedKeySet() {
        return new Sequenced.Keys<>(this);
    }

    default SequencedCollection<V> sequencedValues() {
        return new Sequenced.Values<>(this);
    }

    default SequencedSet<Entry<K, V>> sequencedEntrySet() {
        return new Sequenced.Entries<>(this);
    }
}
