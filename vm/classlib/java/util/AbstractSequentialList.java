package java.util;

public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    protected AbstractSequentialList() {}

    public abstract ListIterator<E> listIterator(int index);

    private static <E> E step(ListIterator<E> cursor, int index) {
        if (!cursor.hasNext()) throw new IndexOutOfBoundsException("Index: " + index);
        return cursor.next();
    }

    public E get(int index) {
        return step(listIterator(index), index);
    }

    public E set(int index, E item) {
        ListIterator<E> cursor = listIterator(index);
        E old = step(cursor, index);
        cursor.set(item);
        return old;
    }

    public void add(int index, E item) {
        listIterator(index).add(item);
    }

    public E remove(int index) {
        ListIterator<E> cursor = listIterator(index);
        E old = step(cursor, index);
        cursor.remove();
        return old;
    }

    public boolean addAll(int index, Collection<? extends E> items) {
        ListIterator<E> cursor = listIterator(index);
        Object[] copy = items.toArray();
        for (Object item : copy) cursor.add((E) item);
        return copy.length > 0;
    }

    public Iterator<E> iterator() {
        return listIterator();
    }
}
