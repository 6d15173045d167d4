package java.util;

/** A deque supplies the work at its two ends; the many other names for that work are defaults here. */
public interface Deque<E> extends Queue<E>, SequencedCollection<E> {
    void addFirst(E item);
    void addLast(E item);
    E pollFirst();
    E pollLast();
    E peekFirst();
    E peekLast();
    Iterator<E> descendingIterator();

    default boolean offerFirst(E item) {
        addFirst(item);
        return true;
    }

    default boolean offerLast(E item) {
        addLast(item);
        return true;
    }

    default E removeFirst() {
        if (isEmpty()) throw new NoSuchElementException();
        return pollFirst();
    }

    default E removeLast() {
        if (isEmpty()) throw new NoSuchElementException();
        return pollLast();
    }

    default E getFirst() {
        if (isEmpty()) throw new NoSuchElementException();
        return peekFirst();
    }

    default E getLast() {
        if (isEmpty()) throw new NoSuchElementException();
        return peekLast();
    }

    default boolean offer(E item) {
        addLast(item);
        return true;
    }

    default E remove() {
        return removeFirst();
    }

    default E poll() {
        return pollFirst();
    }

    default E element() {
        return getFirst();
    }

    default E peek() {
        return peekFirst();
    }

    default void push(E item) {
        addFirst(item);
    }

    default E pop() {
        return removeFirst();
    }

    default boolean removeFirstOccurrence(Object item) {
        return remove(item);
    }

    default boolean removeLastOccurrence(Object item) {
        return AbstractCollection.removeNext(descendingIterator(), item);
    }

    default Deque<E> reversed() {
        return new ReversedDeque<>(this);
    }
}
