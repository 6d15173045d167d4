package java.util;

/** What Deque.reversed() gives. */
final class ReversedDeque<E> extends AbstractCollection<E> implements Deque<E> {
    private final Deque<E> deque;

    ReversedDeque(Deque<E> deque) {
        this.deque = deque;
    }

    public int size() {
        return deque.size();
    }

    public boolean add(E item) {
        deque.addFirst(item);
        return true;
    }

    public void addFirst(E item) {
        deque.addLast(item);
    }

    public void addLast(E item) {
        deque.addFirst(item);
    }

    public boolean offer(E item) {
        return deque.offerFirst(item);
    }

    public boolean offerFirst(E item) {
        return deque.offerLast(item);
    }

    public boolean offerLast(E item) {
        return deque.offerFirst(item);
    }

    public E pollFirst() {
        return deque.pollLast();
    }

    public E pollLast() {
        return deque.pollFirst();
    }

    public E peekFirst() {
        return deque.peekLast();
    }

    public E peekLast() {
        return deque.peekFirst();
    }

    public Iterator<E> iterator() {
        return deque.descendingIterator();
    }

    public Iterator<E> descendingIterator() {
        return deque.iterator();
    }

    public Deque<E> reversed() {
        return deque;
    }
}
