package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Chained buckets. Programs print maps, so the order of iteration follows the JDK's: when the table
 * doubles, and which end of a chain takes a new entry, are both chosen for that.
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    private static final int FIRST_BUCKETS = 16;
    static final int LONG_CHAIN = 8;
    /**
     * A table smaller than this doubles when a chain grows long. In a larger one the chain becomes a tree.
     */
    static final int SMALL_TABLE = 64;

    static class Node<K, V> extends Maps.Pair<K, V> {
        final int hash;
        Node<K, V> next;

        Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }

    /** Made at the first insertion. Until then, limit is the number of buckets that it will have, or 0. */
    Node<K, V>[] table;
    int size;
    int modCount;
    private int limit;
    private final float loadFactor;

    public HashMap() {
        loadFactor = 0.75f;
    }

    public HashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        limit = bucketsFor(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> source) {
        this();
        copyFrom(source);
    }

    public static <K, V> HashMap<K, V> newHashMap(int mappings) {
        return new HashMap<>(capacityFor(mappings, "mappings"));
    }

    /** The capacity that holds so many without growing. */
    static int capacityFor(int count, String things) {
        if (count < 0) throw new IllegalArgumentException("Negative number of " + things + ": " + count);
        return (int) Math.ceil(count / 0.75);
    }

    static int bucketsFor(int capacity) {
        int buckets = 1;
        while (buckets < capacity && buckets < 1 << 30) buckets <<= 1;
        return buckets;
    }

    int hashOf(Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ hash >>> 16;
    }

    // Hooks for the maps that keep their entries in an order.
    Node<K, V> newNode(int hash, K key, V value) {
        return new Node<>(hash, key, value);
    }

    void inserted(Node<K, V> node) {}

    void used(Node<K, V> node) {}

    void removed(Node<K, V> node) {}

    Node<K, V> successor(Node<K, V> node) {
        if (node != null && node.next != null) return node.next;
        Node<K, V>[] buckets = table;
        if (buckets == null) return null;
        for (int i = node == null ? 0 : (node.hash & buckets.length - 1) + 1; i < buckets.length; i++) {
            if (buckets[i] != null) return buckets[i];
        }
        return null;
    }

    private void grow() {
        Node<K, V>[] old = table;
        int count = old != null ? old.length * 2 : limit > 0 ? limit : FIRST_BUCKETS;
        Node<K, V>[] buckets = (Node<K, V>[]) new Node<?, ?>[count];
        for (int i = 0; old != null && i < old.length; i++) {
            Node<K, V> node = old[i];
            while (node != null) {
                Node<K, V> next = node.next;
                node.next = null;
                append(buckets, node);
                node = next;
            }
            if (old[i] instanceof Branch && Branch.isInTree(old[i])) splitTree(buckets, i, i + old.length);
        }
        limit = old != null && old.length >= FIRST_BUCKETS ? limit * 2 : (int) (count * loadFactor);
        table = buckets;
    }

    private static <K, V> void splitTree(Node<K, V>[] buckets, int low, int high) {
        boolean parted = buckets[low] != null && buckets[high] != null;
        for (int at = low; at <= high; at += high - low) {
            Branch<K, V> head = (Branch<K, V>) buckets[at];
            if (lengthOf(head) <= Branch.FEW) {
                if (head != null) head.fell();
            } else if (parted) {
                head.replant();
                leadWithRoot(buckets, at);
            }
        }
    }

    private static <K, V> void leadWithRoot(Node<K, V>[] buckets, int at) {
        Node<K, V> root = ((Branch<K, V>) buckets[at]).root();
        bypass(buckets, root);
        root.next = buckets[at];
        buckets[at] = root;
    }

    static int lengthOf(Node<?, ?> chain) {
        int length = 0;
        for (; chain != null; chain = chain.next) length++;
        return length;
    }

    static <K, V> void bypass(Node<K, V>[] buckets, Node<K, V> node) {
        int at = node.hash & buckets.length - 1;
        Node<K, V> before = buckets[at];
        if (before == node) {
            buckets[at] = node.next;
        } else {
            while (before.next != node) before = before.next;
            before.next = node.next;
        }
    }

    static <K, V> void append(Node<K, V>[] buckets, Node<K, V> node) {
        int at = node.hash & buckets.length - 1;
        Node<K, V> last = buckets[at];
        if (last == null) {
            buckets[at] = node;
            return;
        }
        while (last.next != null) last = last.next;
        last.next = node;
    }

    final Node<K, V> find(int hash, Object key) {
        Node<K, V>[] buckets = table;
        if (buckets == null) return null;
        Node<K, V> node = buckets[hash & buckets.length - 1];
        while (node != null
                && (node.hash != hash || node.key != key && (key == null || !key.equals(node.key))))
            node = node.next;
        return node;
    }

    private void insert(int hash, K key, V value, boolean atHead) {
        if (table == null) grow();
        Node<K, V> head = table[hash & table.length - 1];
        boolean crowded = head != null && lengthOf(head) >= (atHead ? LONG_CHAIN - 1 : LONG_CHAIN);
        // A linked map has an order of its own, and so no use for trees.
        if (crowded && table.length >= SMALL_TABLE && !(this instanceof LinkedHashMap)
                || head instanceof Branch && Branch.isInTree(head)) {
            insertInTree(new Branch<>(hash, key, value), atHead);
            return;
        }
        // All that is needed is allocated before the entry is linked, so running out of memory adds nothing.
        Node<K, V> node = newNode(hash, key, value);
        if (crowded && table.length < SMALL_TABLE) grow();
        if (atHead) {
            int at = hash & table.length - 1;
            node.next = table[at];
            table[at] = node;
        } else {
            if (size >= limit) grow();
            append(table, node);
        }
        size++;
        modCount++;
        inserted(node);
    }

    /** For a linked map that gives the node its place itself. */
    final Node<K, V> insertUnplaced(K key, V value) {
        Node<K, V> node = newNode(hashOf(key), key, value);
        if (table == null || size >= limit) grow();
        append(table, node);
        size++;
        modCount++;
        return node;
    }

    private void insertInTree(Branch<K, V> node, boolean atHead) {
        int at = node.hash & table.length - 1;
        Node<K, V> head = table[at];
        if (Branch.isInTree(head)) {
            Node<K, V> parent = ((Branch<K, V>) head).attach(node);
            node.next = parent.next;
            parent.next = node;
        } else if (atHead) {
            node.next = head;
            table[at] = Branch.plant(node);
        } else {
            table[at] = Branch.plant(head);
            append(table, node);
            ((Branch<K, V>) table[at]).attach(node);
        }
        leadWithRoot(table, at);
        size++;
        modCount++;
        if (!atHead && size > limit) grow();
    }

    final void unlink(Node<K, V> node) {
        unlink(node, true);
    }

    /** An iterator cannot let the rest of the chain be put in another order. */
    final void unlink(Node<K, V> node, boolean mayReorder) {
        bypass(table, node);
        if (node instanceof Branch && Branch.isInTree(node)) uproot((Branch<K, V>) node, mayReorder);
        size--;
        modCount++;
        removed(node);
    }

    private void uproot(Branch<K, V> node, boolean mayReorder) {
        int at = node.hash & table.length - 1;
        if (table[at] == null) return;
        if (mayReorder && node.isSparse()) {
            ((Branch<K, V>) table[at]).fell();
            return;
        }
        node.detach();
        if (mayReorder) leadWithRoot(table, at);
    }

    private V store(K key, V value) {
        int hash = hashOf(key);
        Node<K, V> node = find(hash, key);
        if (node == null) {
            insert(hash, key, value, false);
            return null;
        }
        V old = node.value;
        node.value = value;
        used(node);
        return old;
    }

    final void copyFrom(Map<? extends K, ? extends V> source) {
        int count = source.size();
        if (count == 0) return;
        if (table == null) limit = Math.max(limit, bucketsFor((int) (count / loadFactor + 1)));
        while (table != null && count > limit) grow();
        for (Entry<? extends K, ? extends V> entry : source.entrySet())
            store(entry.getKey(), entry.getValue());
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean containsKey(Object key) {
        return find(hashOf(key), key) != null;
    }

    public V get(Object key) {
        Node<K, V> node = find(hashOf(key), key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        return store(key, value);
    }

    public void putAll(Map<? extends K, ? extends V> source) {
        copyFrom(source);
    }

    public V remove(Object key) {
        Node<K, V> node = find(hashOf(key), key);
        if (node == null) return null;
        unlink(node);
        return node.value;
    }

    final Node<K, V> take(Object key) {
        Node<K, V> node = find(hashOf(key), key);
        if (node != null) unlink(node);
        return node;
    }

    // A subclass may build get() or put() on the next four, so they must call neither.
    public V getOrDefault(Object key, V otherwise) {
        Node<K, V> node = find(hashOf(key), key);
        if (node == null) return otherwise;
        used(node);
        return node.value;
    }

    public V putIfAbsent(K key, V value) {
        Node<K, V> node = find(hashOf(key), key);
        if (node == null || node.value == null) return store(key, value);
        used(node);
        return node.value;
    }

    public V replace(K key, V value) {
        return find(hashOf(key), key) == null ? null : store(key, value);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        Node<K, V> node = find(hashOf(key), key);
        if (node == null || node.value == null) return null;
        return settle(node, node.hash, key, modCount, change.apply(key, node.value));
    }

    public boolean containsValue(Object value) {
        return new HashViews.Values<>(this).contains(value);
    }

    /** A look that changes nothing must not count as a use, so these two do not call get(). */
    public boolean remove(Object key, Object value) {
        Node<K, V> node = find(hashOf(key), key);
        if (node == null || !Objects.equals(node.value, value)) return false;
        unlink(node);
        return true;
    }

    public boolean replace(K key, V expected, V value) {
        Node<K, V> node = find(hashOf(key), key);
        if (node == null || !Objects.equals(node.value, expected)) return false;
        node.value = value;
        used(node);
        return true;
    }

    public void clear() {
        if (size > 0) {
            for (int i = 0; i < table.length; i++) table[i] = null;
        }
        size = 0;
        modCount++;
    }

    /** The computing methods grow the table on entry, and add at the head of a chain. */
    private Node<K, V> prepare(int hash, K key) {
        if (table == null || size > limit) grow();
        return find(hash, key);
    }

    private V settle(Node<K, V> node, int hash, K key, int seen, V value) {
        if (seen != modCount) throw new ConcurrentModificationException();
        if (node == null) {
            if (value != null) insert(hash, key, value, true);
        } else if (value == null) {
            unlink(node);
        } else {
            node.value = value;
            used(node);
        }
        return value;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        int hash = hashOf(key);
        Node<K, V> node = prepare(hash, key);
        int seen = modCount;
        V value = node != null && node.value != null ? node.value : make.apply(key);
        return value == null ? null : settle(node, hash, key, seen, value);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        int hash = hashOf(key);
        Node<K, V> node = prepare(hash, key);
        return settle(node, hash, key, modCount, change.apply(key, node == null ? null : node.value));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> join) {
        Objects.requireNonNull(value);
        int hash = hashOf(key);
        Node<K, V> node = prepare(hash, key);
        return settle(node, hash, key, modCount,
                node == null || node.value == null ? value : join.apply(node.value, value));
    }

    public Set<K> keySet() {
        return new HashViews.Keys<>(this);
    }

    public Collection<V> values() {
        return new HashViews.Values<>(this);
    }

    public Set<Entry<K, V>> entrySet() {
        return new Maps.Entries<K, V>(this) {
            public Iterator<Entry<K, V>> iterator() {
                return new Walk();
            }
        };
    }

    /** An iterator would miss a change made at the last entry. */
    public void forEach(BiConsumer<? super K, ? super V> action) {
        int seen = modCount;
        for (Iterator<Entry<K, V>> it = new Walk(); it.hasNext();) {
            Entry<K, V> entry = it.next();
            action.accept(entry.getKey(), entry.getValue());
        }
        if (seen != modCount) throw new ConcurrentModificationException();
    }

    public Object clone() {
        try {
            HashMap<K, V> copy = (HashMap<K, V>) super.clone();
            copy.table = null;
            copy.size = 0;
            copy.limit = 0;
            copy.clear();
            copy.copyFrom(this);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    final class Walk implements Iterator<Entry<K, V>> {
        private Node<K, V> next = successor(null);
        private Node<K, V> current;
        private int seen = modCount;

        public boolean hasNext() {
            return next != null;
        }

        public Entry<K, V> next() {
            if (seen != modCount) throw new ConcurrentModificationException();
            if (next == null) throw new NoSuchElementException();
            current = next;
            next = successor(current);
            return current;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            if (seen != modCount) throw new ConcurrentModificationException();
            unlink(current, false);
            current = null;
            seen = modCount;
        }
    }
}
