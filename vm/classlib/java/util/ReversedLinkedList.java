package java.util;

/** What LinkedList.reversed() gives, which must be a LinkedList. Its own ring stays empty. */
final class ReversedLinkedList<E> extends LinkedList<E> {
    private final LinkedList<E> list;
    private final List<E> view;

    ReversedLinkedList(LinkedList<E> list) {
        this.list = list;
        view = ReversedList.of(list);
    }

    public int size() {
        return list.size();
    }

    public E get(int index) {
        return view.get(index);
    }

    public E set(int index, E item) {
        return view.set(index, item);
    }

    public boolean add(E item) {
        return view.add(item);
    }

    public void add(int index, E item) {
        view.add(index, item);
    }

    public boolean addAll(Collection<? extends E> items) {
        return view.addAll(items);
    }

    public E remove(int index) {
        return view.remove(index);
    }

    public void clear() {
        list.clear();
    }

    public void addFirst(E item) {
        list.addLast(item);
    }

    public void addLast(E item) {
        list.addFirst(item);
    }

    public E pollFirst() {
        return list.pollLast();
    }

    public E pollLast() {
        return list.pollFirst();
    }

    public E peekFirst() {
        return list.peekLast();
    }

    public E peekLast() {
        return list.peekFirst();
    }

    public ListIterator<E> listIterator(int index) {
        return view.listIterator(index);
    }

    public Iterator<E> descendingIterator() {
        return list.iterator();
    }

    public List<E> subList(int from, int to) {
        return view.subList(from, to);
    }

    public void sort(Comparator<? super E> order) {
        view.sort(order);
    }

    public LinkedList<E> reversed() {
        return list;
    }

    public Object clone() {
        return new LinkedList<>(this);
    }
}
