package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import wkheap.Bounds;

public class ArrayList<E> extends AbstractList<E> implements RandomAccess, Cloneable, Serializable {
    private static final int FIRST_CAPACITY = 10;
    private static final Object[] NONE = {};

    Object[] items;
    int size;

    public ArrayList() {
        items = NONE;
    }

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        items = new Object[capacity];
    }

    public ArrayList(Collection<? extends E> source) {
        Object[] given = source.toArray();
        items = given.getClass() == Object[].class ? given
                                                   : Arrays.copyOf(given, given.length, Object[].class);
        size = items.length;
    }

    private void resize(int capacity) {
        Object[] other = new Object[capacity];
        System.arraycopy(items, 0, other, 0, size);
        items = other;
    }

    private void grow(int capacity) {
        resize(Math.max(capacity, items == NONE ? FIRST_CAPACITY : items.length + (items.length >> 1)));
    }

    public void ensureCapacity(int capacity) {
        if (capacity > items.length) grow(capacity);
    }

    public void trimToSize() {
        if (size < items.length) resize(size);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public E get(int index) {
        if (index < 0 || index >= size) throw Bounds.outside(index, size);
        return (E) items[index];
    }

    public E set(int index, E item) {
        if (index < 0 || index >= size) throw Bounds.outside(index, size);
        E old = (E) items[index];
        items[index] = item;
        return old;
    }

    public boolean add(E item) {
        int at = size;
        if (at == items.length) grow(at + 1);
        items[at] = item;
        size = at + 1;
        modCount++;
        return true;
    }

    private void open(int index, int count) {
        checkPosition(index, size);
        if (count > items.length - size) grow(size + count);
        System.arraycopy(items, index, items, index + count, size - index);
        size += count;
        modCount++;
    }

    private void close(int from, int to) {
        Object[] all = items;
        int end = size;
        if (to < end) System.arraycopy(all, to, all, from, end - to);
        size = end - (to - from);
        for (int i = size; i < end; i++) all[i] = null;
        modCount++;
    }

    public void add(int index, E item) {
        open(index, 1);
        items[index] = item;
    }

    private boolean insert(int index, Object[] added) {
        open(index, added.length);
        System.arraycopy(added, 0, items, index, added.length);
        return added.length > 0;
    }

    public boolean addAll(Collection<? extends E> source) {
        return insert(size, source.toArray());
    }

    public boolean addAll(int index, Collection<? extends E> source) {
        return insert(index, source.toArray());
    }

    public E remove(int index) {
        if (index < 0 || index >= size) throw Bounds.outside(index, size);
        E old = (E) items[index];
        close(index, index + 1);
        return old;
    }

    public boolean remove(Object item) {
        int index = indexOf(item);
        if (index >= 0) close(index, index + 1);
        return index >= 0;
    }

    protected void removeRange(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        close(from, to);
    }

    public void clear() {
        close(0, size);
    }

    public boolean removeIf(Predicate<? super E> unwanted) {
        int seen = modCount;
        int kept = 0;
        int i = 0;
        try {
            for (; i < size && seen == modCount; i++) {
                E item = (E) items[i];
                if (!unwanted.test(item)) items[kept++] = item;
            }
            if (seen != modCount) throw new ConcurrentModificationException();
        } finally {
            if (kept < i && seen == modCount) close(kept, i);
        }
        return kept < i;
    }

    public boolean contains(Object item) {
        return indexOf(item) >= 0;
    }

    public int indexOf(Object item) {
        for (int i = 0; i < size; i++) {
            if (item == null ? items[i] == null : item.equals(items[i])) return i;
        }
        return -1;
    }

    public Object[] toArray() {
        Object[] copy = new Object[size];
        System.arraycopy(items, 0, copy, 0, size);
        return copy;
    }

    public void sort(Comparator<? super E> order) {
        MergeSort.sort(items, 0, size, order);
        modCount++;
    }

    public Object clone() {
        try {
            ArrayList<E> copy = (ArrayList<E>) super.clone();
            copy.items = toArray();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    public Iterator<E> iterator() {
        return new Walk<>(this);
    }

    /** Reads the array directly: this is the loop that most programs spend their time in. */
    private static final class Walk<E> extends Cursor<E> {
        Walk(ArrayList<E> list) {
            super(list, 0);
        }

        public boolean hasNext() {
            return next != ((ArrayList<E>) list).size;
        }

        public E next() {
            ArrayList<E> owner = (ArrayList<E>) list;
            int index = next;
            if (seen != owner.modCount) throw new ConcurrentModificationException();
            if (index >= owner.size) throw new NoSuchElementException();
            current = index;
            next = index + 1;
            return (E) owner.items[index];
        }
    }

    /** An iterator would miss a change that makes it end early. */
    public void forEach(Consumer<? super E> action) {
        int seen = modCount;
        super.forEach(action);
        if (seen != modCount) throw new ConcurrentModificationException();
    }
}
