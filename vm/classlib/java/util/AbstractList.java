package java.util;

import wkheap.Bounds;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public E set(int index, E item) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E item) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public boolean add(E item) {
        add(size(), item);
        return true;
    }

    static void checkPosition(int index, int size) {
        if (index < 0 || index > size) throw Bounds.outsideList(index, size);
    }

    public boolean addAll(int index, Collection<? extends E> items) {
        ListIterator<E> it = listIterator(index);
        Object[] added = items.toArray();
        for (Object item : added) it.add((E) item);
        return added.length > 0;
    }

    public int indexOf(Object item) {
        for (ListIterator<E> it = listIterator(); it.hasNext();) {
            if (Objects.equals(item, it.next())) return it.previousIndex();
        }
        return -1;
    }

    public int lastIndexOf(Object item) {
        for (ListIterator<E> it = listIterator(size()); it.hasPrevious();) {
            if (Objects.equals(item, it.previous())) return it.nextIndex();
        }
        return -1;
    }

    public void clear() {
        removeRange(0, size());
    }

    protected void removeRange(int from, int to) {
        for (ListIterator<E> it = listIterator(from); from < to; from++) {
            it.next();
            it.remove();
        }
    }

    public Iterator<E> iterator() {
        return new Cursor<>(this, 0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        checkPosition(index, size());
        return new Cursor<>(this, index);
    }

    public List<E> subList(int from, int to) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size()) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ')');
        if (this instanceof RandomAccess) return new IndexedWindow<>(this, from, to - from);
        return new Window<>(this, from, to - from);
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List)) return false;
        Iterator<?> theirs = ((List<?>) other).iterator();
        for (E item : this) {
            if (!theirs.hasNext() || !Objects.equals(item, theirs.next())) return false;
        }
        return !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E item : this) hash = hash * 31 + Objects.hashCode(item);
        return hash;
    }

    static class Cursor<E> implements ListIterator<E> {
        final AbstractList<E> list;
        int next;
        int current = -1;
        int seen;

        Cursor(AbstractList<E> list, int next) {
            this.list = list;
            this.next = next;
            seen = list.modCount;
        }

        final void check() {
            if (seen != list.modCount) throw new ConcurrentModificationException();
        }

        public boolean hasNext() {
            return next != list.size();
        }

        public boolean hasPrevious() {
            return next != 0;
        }

        public int nextIndex() {
            return next;
        }

        public int previousIndex() {
            return next - 1;
        }

        private E visit(int index) {
            check();
            if (index < 0 || index >= list.size()) throw new NoSuchElementException();
            E item = list.get(index);
            current = index;
            return item;
        }

        public E next() {
            E item = visit(next);
            next++;
            return item;
        }

        public E previous() {
            E item = visit(next - 1);
            next--;
            return item;
        }

        public void remove() {
            if (current < 0) throw new IllegalStateException();
            check();
            list.remove(current);
            next = current;
            current = -1;
            seen = list.modCount;
        }

        public void set(E item) {
            if (current < 0) throw new IllegalStateException();
            check();
            list.set(current, item);
        }

        public void add(E item) {
            check();
            list.add(next, item);
            next++;
            current = -1;
            seen = list.modCount;
        }
    }

    /** A sub-list. Its modCount follows its parent's for as long as all changes come through it. */
    private static class Window<E> extends AbstractList<E> {
        private final AbstractList<E> parent;
        private final int offset;
        private int size;

        Window(AbstractList<E> parent, int offset, int size) {
            this.parent = parent;
            this.offset = offset;
            this.size = size;
            modCount = parent.modCount;
        }

        private void resized(int change) {
            size += change;
            modCount = parent.modCount;
        }

        public int size() {
            if (modCount != parent.modCount) throw new ConcurrentModificationException();
            return size;
        }

        public E get(int index) {
            return parent.get(offset + Objects.checkIndex(index, size()));
        }

        public E set(int index, E item) {
            return parent.set(offset + Objects.checkIndex(index, size()), item);
        }

        public void add(int index, E item) {
            checkPosition(index, size());
            parent.add(offset + index, item);
            resized(1);
        }

        public E remove(int index) {
            E item = parent.remove(offset + Objects.checkIndex(index, size()));
            resized(-1);
            return item;
        }

        protected void removeRange(int from, int to) {
            parent.removeRange(offset + from, offset + to);
            resized(from - to);
        }
    }

    private static final class IndexedWindow<E> extends Window<E> implements RandomAccess {
        IndexedWindow(AbstractList<E> parent, int offset, int size) {
            super(parent, offset, size);
        }
    }
}
