package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;

/** A range of a tree, walked in one direction. A view is another TreeMap on the same tree. */
public class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    private static final class Bound {
        final Object key;
        final boolean inclusive;

        Bound(Object key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    AvlTree<K, V> tree;
    boolean ascending;
    /** In the tree's own order. Null where the range is open. */
    private Bound low;
    private Bound high;

    public TreeMap() {
        this((Comparator<K>) null);
    }

    public TreeMap(Comparator<? super K> order) {
        tree = new AvlTree<>(order);
        ascending = true;
    }

    public TreeMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public TreeMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        putAll(source);
    }

    private TreeMap(TreeMap<K, V> whole, boolean ascending) {
        tree = whole.tree;
        low = whole.low;
        high = whole.high;
        this.ascending = ascending;
    }

    private boolean past(Object key, boolean top, boolean closed) {
        Bound bound = top ? high : low;
        if (bound == null) return false;
        int side = tree.compare(key, bound.key);
        return side == 0 ? !closed && !bound.inclusive : side > 0 == top;
    }

    private boolean covers(Object key) {
        return !past(key, false, false) && !past(key, true, false);
    }

    final AvlTree.Node<K, V> within(AvlTree.Node<K, V> node) {
        return node != null && covers(node.key) ? node : null;
    }

    final AvlTree.Node<K, V> end(boolean last) {
        boolean top = last == ascending;
        Bound bound = top ? high : low;
        if (tree.root == null) return null;
        return within(
                bound == null ? tree.root.extreme(top) : tree.nearest(bound.key, !top, bound.inclusive));
    }

    private AvlTree.Node<K, V> near(Object key, boolean after, boolean inclusive) {
        boolean up = after == ascending;
        return past(key, !up, false) ? end(!after) : within(tree.nearest(key, up, inclusive));
    }

    private Entry<K, V> snapshot(Entry<K, V> node) {
        return node == null ? null : new SimpleImmutableEntry<>(node);
    }

    static <K> K keyOf(Entry<K, ?> entry) {
        return entry == null ? null : entry.getKey();
    }

    private K endKey(boolean last) {
        Entry<K, V> node = end(last);
        if (node == null) throw new NoSuchElementException();
        return node.getKey();
    }

    private Entry<K, V> poll(boolean last) {
        AvlTree.Node<K, V> node = end(last);
        Entry<K, V> entry = snapshot(node);
        if (node != null) tree.remove(node);
        return entry;
    }

    private TreeMap<K, V> cut(K key, boolean inclusive, boolean last) {
        tree.compare(key, key);
        if (past(key, false, !inclusive) || past(key, true, !inclusive))
            throw new IllegalArgumentException(last ? "toKey out of range" : "fromKey out of range");
        TreeMap<K, V> view = new TreeMap<>(this, ascending);
        if (last == ascending) {
            view.high = new Bound(key, inclusive);
        } else {
            view.low = new Bound(key, inclusive);
        }
        return view;
    }

    public int size() {
        if (low == null && high == null) return tree.size;
        int count = 0;
        for (AvlTree.Node<K, V> node = end(false); node != null; node = within(node.neighbour(ascending)))
            count++;
        return count;
    }

    public boolean containsKey(Object key) {
        return within(tree.find(key)) != null;
    }

    public V get(Object key) {
        AvlTree.Node<K, V> node = within(tree.find(key));
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        if (!covers(key)) throw new IllegalArgumentException("key out of range");
        return tree.put(key, value);
    }

    public V remove(Object key) {
        AvlTree.Node<K, V> node = within(tree.find(key));
        if (node == null) return null;
        tree.remove(node);
        return node.value;
    }

    public void clear() {
        if (low == null && high == null) {
            tree.root = null;
            tree.size = 0;
            tree.modCount++;
        }
        for (AvlTree.Node<K, V> node = end(false); node != null; node = end(false)) tree.remove(node);
    }

    public Comparator<? super K> comparator() {
        return ascending ? tree.order : Collections.reverseOrder(tree.order);
    }

    public K firstKey() {
        return endKey(false);
    }

    public K lastKey() {
        return endKey(true);
    }

    public Entry<K, V> firstEntry() {
        return snapshot(end(false));
    }

    public Entry<K, V> lastEntry() {
        return snapshot(end(true));
    }

    public Entry<K, V> pollFirstEntry() {
        return poll(false);
    }

    public Entry<K, V> pollLastEntry() {
        return poll(true);
    }

    public Entry<K, V> lowerEntry(K key) {
        return snapshot(near(key, false, false));
    }

    public Entry<K, V> floorEntry(K key) {
        return snapshot(near(key, false, true));
    }

    public Entry<K, V> ceilingEntry(K key) {
        return snapshot(near(key, true, true));
    }

    public Entry<K, V> higherEntry(K key) {
        return snapshot(near(key, true, false));
    }

    public K lowerKey(K key) {
        return keyOf(near(key, false, false));
    }

    public K floorKey(K key) {
        return keyOf(near(key, false, true));
    }

    public K ceilingKey(K key) {
        return keyOf(near(key, true, true));
    }

    public K higherKey(K key) {
        return keyOf(near(key, true, false));
    }

    public NavigableMap<K, V> descendingMap() {
        return new TreeMap<>(this, !ascending);
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return cut(to, inclusive, true);
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return cut(from, inclusive, false);
    }

    public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
        if (MergeSort.compare(comparator(), from, to) > 0)
            throw new IllegalArgumentException("fromKey > toKey");
        TreeMap<K, V> view = cut(from, withFrom, false);
        TreeMap<K, V> head = cut(to, withTo, true);
        if (ascending) {
            view.high = head.high;
        } else {
            view.low = head.low;
        }
        return view;
    }

    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    public Set<K> keySet() {
        return navigableKeySet();
    }

    public NavigableSet<K> navigableKeySet() {
        return new TreeSet<>(this, false);
    }

    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    /** An iterator would miss a change made at the last entry. */
    public void forEach(BiConsumer<? super K, ? super V> action) {
        int seen = tree.modCount;
        super.forEach(action);
        if (seen != tree.modCount) throw new ConcurrentModificationException();
    }

    public Object clone() {
        try {
            TreeMap<K, V> copy = (TreeMap<K, V>) super.clone();
            copy.tree = new AvlTree<>(comparator());
            copy.ascending = true;
            copy.low = null;
            copy.high = null;
            for (Iterator<Entry<K, V>> it = new Walk(); it.hasNext();) {
                Entry<K, V> entry = it.next();
                copy.tree.put(entry.getKey(), entry.getValue());
            }
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    public Set<Entry<K, V>> entrySet() {
        return new Maps.Entries<K, V>(this) {
            public Iterator<Entry<K, V>> iterator() {
                return new Walk();
            }
        };
    }

    final class Walk implements Iterator<Entry<K, V>> {
        private AvlTree.Node<K, V> next = end(false);
        private AvlTree.Node<K, V> current;
        private int seen = tree.modCount;

        public boolean hasNext() {
            return next != null;
        }

        public Entry<K, V> next() {
            if (next == null) throw new NoSuchElementException();
            if (seen != tree.modCount) throw new ConcurrentModificationException();
            current = next;
            next = within(current.neighbour(ascending));
            return current;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            if (seen != tree.modCount) throw new ConcurrentModificationException();
            tree.remove(current);
            current = null;
            seen++;
        }
    }
}
