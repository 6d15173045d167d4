package java.util;

import java.io.Serializable;

/** Also the key set of a TreeMap, which refuses additions. */
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    private TreeMap<E, ?> map;
    private boolean mayAdd;

    TreeSet(NavigableMap<E, ?> map, boolean mayAdd) {
        this.map = (TreeMap<E, ?>) map;
        this.mayAdd = mayAdd;
    }

    public TreeSet() {
        this((Comparator<E>) null);
    }

    public TreeSet(Comparator<? super E> order) {
        this(new TreeMap<E, Object>(order), true);
    }

    public TreeSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public TreeSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    public int size() {
        return map.size();
    }

    public boolean contains(Object item) {
        return map.containsKey(item);
    }

    public boolean add(E item) {
        if (!mayAdd) throw new UnsupportedOperationException();
        int before = map.tree.size;
        map.put(item, null);
        return map.tree.size != before;
    }

    public boolean remove(Object item) {
        int before = map.tree.size;
        map.remove(item);
        return map.tree.size != before;
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return new Maps.Halves<>(map.new Walk(), true);
    }

    public Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    public Comparator<? super E> comparator() {
        return map.comparator();
    }

    public E first() {
        return map.firstKey();
    }

    public E last() {
        return map.lastKey();
    }

    public E lower(E item) {
        return map.lowerKey(item);
    }

    public E floor(E item) {
        return map.floorKey(item);
    }

    public E ceiling(E item) {
        return map.ceilingKey(item);
    }

    public E higher(E item) {
        return map.higherKey(item);
    }

    public E pollFirst() {
        return TreeMap.keyOf(map.pollFirstEntry());
    }

    public E pollLast() {
        return TreeMap.keyOf(map.pollLastEntry());
    }

    public NavigableSet<E> descendingSet() {
        return new TreeSet<>(map.descendingMap(), mayAdd);
    }

    public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) {
        return new TreeSet<>(map.subMap(from, withFrom, to, withTo), mayAdd);
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return new TreeSet<>(map.headMap(to, inclusive), mayAdd);
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return new TreeSet<>(map.tailMap(from, inclusive), mayAdd);
    }

    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }

    public Object clone() {
        try {
            TreeSet<E> copy = (TreeSet<E>) super.clone();
            copy.map = new TreeSet<>((SortedSet<E>) this).map;
            copy.mayAdd = true;
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
