package java.util;

import java.util.function.UnaryOperator;

public interface List<E> extends SequencedCollection<E> {
    E get(int index);
    E set(int index, E item);
    void add(int index, E item);
    E remove(int index);
    boolean addAll(int index, Collection<? extends E> items);
    int indexOf(Object item);
    int lastIndexOf(Object item);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> change) {
        for (ListIterator<E> it = listIterator(); it.hasNext();) it.set(change.apply(it.next()));
    }

    default void sort(Comparator<? super E> order) {
        Object[] items = toArray();
        MergeSort.sort(items, 0, items.length, order);
        Collections.overwrite(this, items);
    }

    default void addFirst(E item) {
        add(0, item);
    }

    default void addLast(E item) {
        add(item);
    }

    default E getFirst() {
        if (isEmpty()) throw new NoSuchElementException();
        return get(0);
    }

    default E getLast() {
        if (isEmpty()) throw new NoSuchElementException();
        return get(size() - 1);
    }

    default E removeFirst() {
        if (isEmpty()) throw new NoSuchElementException();
        return remove(0);
    }

    default E removeLast() {
        if (isEmpty()) throw new NoSuchElementException();
        return remove(size() - 1);
    }

    default List<E> reversed() {
        return ReversedList.of(this);
    }

    static <E> List<E> copyOf(Collection<? extends E> items) {
        return Unmodifiable.listOf(items.toArray());
    }

    static <E> List<E> of() {
        return Unmodifiable.listOf(new Object[] {});
    }

    static <E> List<E> of(E e1) {
        return Unmodifiable.listOf(new Object[] {e1});
    }

    static <E> List<E> of(E e1, E e2) {
        return Unmodifiable.listOf(new Object[] {e1, e2});
    }

    static <E> List<E> of(E e1, E e2, E e3) {
        return Unmodifiable.listOf(new Object[] {e1, e2, e3});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4) {
        return Unmodifiable.listOf(new Object[] {e1, e2, e3, e4});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) {
        return Unmodifiable.listOf(new Object[] {e1, e2, e3, e4, e5});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return Unmodifiable.listOf(new Object[] {e1, e2, e3, e4, e5, e6});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return Unmodifiable.listOf(new Object[] {e1, e2, e3, e4, e5, e6, e7});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return Unmodifiable.listOf(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return Unmodifiable.listOf(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9});
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return Unmodifiable.listOf(new Object[] {e1, e2, e3, e4, e5, e6, e7, e8, e9, e10});
    }

    @SafeVarargs
    static <E> List<E> of(E... items) {
        return Unmodifiable.listOf(Arrays.copyOf(items, items.length, Object[].class));
    }
}
