package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A binary heap. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private final Comparator<? super E> order;
    Object[] heap;
    int size;
    int modCount;

    public PriorityQueue() {
        this(11, null);
    }

    public PriorityQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityQueue(Comparator<? super E> order) {
        this(11, order);
    }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        heap = new Object[capacity];
        this.order = order;
    }

    public PriorityQueue(PriorityQueue<? extends E> source) { this((Collection<? extends E>) source);
    }

    public PriorityQueue(SortedSet<? extends E> source) { this((Collection<? extends E>) source);
    }

    public PriorityQueue(Collection<? extends E> source) {
        this(Math.max(source.size(), 1),
                source instanceof PriorityQueue       ? ((PriorityQueue<E>) source).order
                        : source instanceof SortedSet ? ((SortedSet<E>) source).comparator()
                                                      : null);
        for (E item : source) heap[size++] = Objects.requireNonNull(item);
        heapify();
    }

    private void heapify() {
        for (int i = size / 2 - 1; i >= 0; i--) sink(i, heap[i]);
    }

    private int rise(int at, Object item) {
        for (; at > 0 && MergeSort.compare(order, item, heap[at - 1 >> 1]) < 0; at = at - 1 >> 1)
            heap[at] = heap[at - 1 >> 1];
        heap[at] = item;
        return at;
    }

    private int sink(int at, Object item) {
        for (int child = 2 * at + 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && MergeSort.compare(order, heap[child], heap[child + 1]) > 0) child++;
            if (MergeSort.compare(order, item, heap[child]) <= 0) break;
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = item;
        return at;
    }

    /** Fills the hole with the last item, and returns that item if it rose above the hole. */
    final Object removeAt(int at) {
        Object last = heap[--size];
        heap[size] = null;
        modCount++;
        return at < size && sink(at, last) == at && rise(at, last) < at ? last : null;
    }

    public boolean offer(E item) {
        Objects.requireNonNull(item);
        if (size == heap.length) heap = Arrays.copyOf(heap, size + (size >> 1) + 2);
        rise(size, order == null ? (Comparable<?>) item : item);
        size++;
        modCount++;
        return true;
    }

    public E peek() {
        return (E) heap[0];
    }

    public E poll() {
        E first = (E) heap[0];
        if (first != null) removeAt(0);
        return first;
    }

    public int size() {
        return size;
    }

    public Comparator<? super E> comparator() {
        return order;
    }

    public void clear() {
        while (size > 0) removeAt(size - 1);
    }

    /** Filters and then rebuilds the heap, which leaves equal items in the JDK's order. */
    public boolean removeIf(Predicate<? super E> unwanted) {
        ArrayList<E> kept = new ArrayList<>(this);
        if (!kept.removeIf(unwanted)) return false;
        Arrays.fill(heap, null);
        size = 0;
        for (E item : kept) heap[size++] = item;
        modCount++;
        heapify();
        return true;
    }

    public boolean removeAll(Collection<?> items) {
        return removeIf(items::contains);
    }

    public boolean retainAll(Collection<?> items) {
        return removeIf(item -> !items.contains(item));
    }

    public Iterator<E> iterator() {
        return new Iterator<E>() {
            private int next;
            private int seen = modCount;
            private Object current;
            /** Items that a removal lifted into the part already walked. */
            private ArrayDeque<Object> missed;
            private boolean late;
            public boolean hasNext() {
                return next < size || missed != null && !missed.isEmpty();
            }
            public E next() {
                if (seen != modCount) throw new ConcurrentModificationException();
                if (!hasNext()) throw new NoSuchElementException();
                late = next >= size;
                current = late ? missed.poll() : heap[next++];
                return (E) current;
            }
            public void remove() {
                if (seen != modCount) throw new ConcurrentModificationException();
                if (current == null) throw new IllegalStateException();
                int at = late ? 0 : next - 1;
                while (heap[at] != current) at++;
                Object lifted = removeAt(at);
                seen = modCount;
                current = null;
                if (late) return;
                if (lifted == null) {
                    next--;
                } else {
                    if (missed == null) missed = new ArrayDeque<>();
                    missed.add(lifted);
                }
            }
        };
    }
}
