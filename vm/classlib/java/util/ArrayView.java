package java.util;

/** A list of fixed size over an array. */
final class ArrayView<E> extends AbstractList<E> implements RandomAccess {
    private final E[] items;

    ArrayView(E[] items) {
        this.items = items;
    }

    public int size() {
        return items.length;
    }

    public E get(int index) {
        return items[index];
    }

    public E set(int index, E item) {
        E old = items[index];
        items[index] = item;
        return old;
    }
}
