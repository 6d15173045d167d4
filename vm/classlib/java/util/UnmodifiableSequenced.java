package java.util;

/** Read-only views that keep their source's two ends. */
final class UnmodifiableSequenced {
    private UnmodifiableSequenced() {}

    /** Removal is refused even if there is nothing to remove. */
    private interface Fixed<E> extends SequencedCollection<E> {
        default E removeFirst() {
            throw new UnsupportedOperationException();
        }

        default E removeLast() {
            throw new UnsupportedOperationException();
        }
    }

    static final class View<E> extends Unmodifiable.View<E> implements Fixed<E> {
        View(SequencedCollection<? extends E> source) {
            super(source);
        }

        public SequencedCollection<E> reversed() {
            return new View<>(((SequencedCollection<? extends E>) source).reversed());
        }
    }

    static final class SetView<E> extends Unmodifiable.SetView<E> implements SequencedSet<E>, Fixed<E> {
        SetView(SequencedSet<? extends E> source) {
            super(source);
        }

        public SequencedSet<E> reversed() {
            return new SetView<>(((SequencedSet<? extends E>) source).reversed());
        }
    }

    static final class MapView<K, V> extends Unmodifiable.MapView<K, V> implements SequencedMap<K, V> {
        MapView(SequencedMap<? extends K, ? extends V> source) {
            super(source);
        }

        public SequencedMap<K, V> reversed() {
            return new MapView<>(((SequencedMap<K, V>) source).reversed());
        }

        public Entry<K, V> pollFirstEntry() {
            throw new UnsupportedOperationException();
        }

        public Entry<K, V> pollLastEntry() {
            throw new UnsupportedOperationException();
        }
    }
}
