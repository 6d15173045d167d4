package java.util;

import java.io.Serializable;

public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    Object[] ring;
    int head;
    int size;

    public ArrayDeque() {
        this(8);
    }

    public ArrayDeque(int capacity) {
        ring = new Object[Math.max(capacity, 1)];
    }

    public ArrayDeque(Collection<? extends E> source) {
        this(source.size());
        addAll(source);
    }

    final int slot(int index) {
        return (head + index) % ring.length;
    }

    private void makeRoom(E item) {
        if (item == null) throw new NullPointerException();
        if (size < ring.length) return;
        Object[] larger = new Object[size + (size >> 1) + 2];
        System.arraycopy(ring, head, larger, 0, size - head);
        System.arraycopy(ring, 0, larger, size - head, head);
        ring = larger;
        head = 0;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean add(E item) {
        addLast(item);
        return true;
    }

    public void addFirst(E item) {
        makeRoom(item);
        int at = slot(ring.length - 1);
        ring[at] = item;
        head = at;
        size++;
    }

    public void addLast(E item) {
        makeRoom(item);
        ring[slot(size)] = item;
        size++;
    }

    public E pollFirst() {
        if (size == 0) return null;
        E item = (E) ring[head];
        ring[head] = null;
        head = slot(1);
        size--;
        return item;
    }

    public E pollLast() {
        if (size == 0) return null;
        int at = slot(size - 1);
        E item = (E) ring[at];
        ring[at] = null;
        size--;
        return item;
    }

    public E peekFirst() {
        return (E) ring[head];
    }

    public E peekLast() {
        return size == 0 ? null : (E) ring[slot(size - 1)];
    }

    public void clear() {
        while (size > 0) pollLast();
    }

    public Iterator<E> iterator() {
        return new Walk(0, 1);
    }

    public Iterator<E> descendingIterator() {
        return new Walk(size - 1, -1);
    }

    public ArrayDeque<E> clone() {
        try {
            ArrayDeque<E> copy = (ArrayDeque<E>) super.clone();
            copy.ring = ring.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    private final class Walk implements Iterator<E> {
        private final int step;
        private int next;
        private int current = -1;
        private int seenSize = size;

        Walk(int first, int step) {
            next = first;
            this.step = step;
        }

        public boolean hasNext() {
            return next >= 0 && next < seenSize;
        }

        public E next() {
            if (!hasNext()) throw new NoSuchElementException();
            if (seenSize != size) throw new ConcurrentModificationException();
            current = next;
            next += step;
            return (E) ring[slot(current)];
        }

        public void remove() {
            if (current < 0) throw new IllegalStateException();
            for (int i = current; i < size - 1; i++) ring[slot(i)] = ring[slot(i + 1)];
            pollLast();
            if (step > 0) next--;
            seenSize--;
            current = -1;
        }
    }
}
