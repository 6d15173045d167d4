package java.util;

/** What List.reversed() gives. */
class ReversedList<E> extends AbstractList<E> {
    private final List<E> list;

    private ReversedList(List<E> list) {
        this.list = list;
    }

    static <E> List<E> of(List<E> list) {
        return list instanceof RandomAccess ? new Indexed<>(list) : new ReversedList<>(list);
    }

    private int opposite(int index) {
        int size = size();
        return size - 1 - Objects.checkIndex(index, size);
    }

    private int oppositeGap(int index) {
        int size = size();
        checkPosition(index, size);
        return size - index;
    }

    public int size() {
        return list.size();
    }

    public boolean contains(Object item) {
        return list.contains(item);
    }

    public E get(int index) {
        return list.get(opposite(index));
    }

    public E set(int index, E item) {
        return list.set(opposite(index), item);
    }

    public void add(int index, E item) {
        list.add(oppositeGap(index), item);
    }

    public boolean addAll(Collection<? extends E> items) {
        return addAll(size(), items);
    }

    public boolean addAll(int index, Collection<? extends E> items) {
        return list.addAll(oppositeGap(index), new ArrayList<E>(items).reversed());
    }

    public E remove(int index) {
        return list.remove(opposite(index));
    }

    public void clear() {
        list.clear();
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        return new Walk(list.listIterator(oppositeGap(index)));
    }

    public List<E> subList(int from, int to) {
        int size = size();
        Objects.checkFromToIndex(from, to, size);
        return of(list.subList(size - to, size - from));
    }

    public void sort(Comparator<? super E> order) {
        list.sort(Collections.reverseOrder(order));
    }

    public List<E> reversed() {
        return list;
    }

    private static final class Indexed<E> extends ReversedList<E> implements RandomAccess {
        Indexed(List<E> list) {
            super(list);
        }
    }

    private final class Walk implements ListIterator<E> {
        private final ListIterator<E> it;

        Walk(ListIterator<E> it) {
            this.it = it;
        }

        public boolean hasNext() {
            return it.hasPrevious();
        }

        public boolean hasPrevious() {
            return it.hasNext();
        }

        public E next() {
            return it.previous();
        }

        public E previous() {
            return it.next();
        }

        public int nextIndex() {
            return size() - it.nextIndex();
        }

        public int previousIndex() {
            return nextIndex() - 1;
        }

        public void remove() {
            it.remove();
        }

        public void set(E item) {
            it.set(item);
        }

        public void add(E item) {
            it.add(item);
            it.previous();
        }
    }
}
