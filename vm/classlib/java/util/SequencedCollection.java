package java.util;

public interface SequencedCollection<E> extends Collection<E> {
    SequencedCollection<E> reversed();

    default void addFirst(E item) {
        throw new UnsupportedOperationException();
    }

    default void addLast(E item) {
        throw new UnsupportedOperationException();
    }

    default E getFirst() {
        return iterator().next();
    }

    default E getLast() {
        return reversed().iterator().next();
    }

    default E removeFirst() {
        return Sequenced.take(iterator());
    }

    default E removeLast() {
        return Sequenced.take(reversed().iterator());
    }
}
