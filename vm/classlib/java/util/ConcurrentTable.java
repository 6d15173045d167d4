package java.util;

import java.util.HashMap.Node;

/**
 * The buckets of ConcurrentHashMap, under one lock. It is no part of the JDK, and is public only because that
 * class is in another package. Programs print maps, so entries are placed and moved as they are there.
 */
public abstract class ConcurrentTable<K, V> extends AbstractMap<K, V> {
    private Node<K, V>[] table;
    private int size;
    /** The size at which the table doubles. Until there is a table, its number of buckets. */
    private int limit;

    protected ConcurrentTable(int buckets) {
        limit = HashMap.bucketsFor(buckets);
    }

    private static int hashOf(Object key) {
        int hash = key.hashCode();
        return (hash ^ hash >>> 16) & Integer.MAX_VALUE;
    }

    private Node<K, V> find(int hash, Object key) {
        Node<K, V> node = table == null ? null : table[hash & table.length - 1];
        while (node != null && (node.hash != hash || node.key != key && !key.equals(node.key)))
            node = node.next;
        return node;
    }

    /** Copies the nodes whose links would change, so that an iterator can finish the chain that it is on. */
    private void grow() {
        int count = table == null ? limit : table.length * 2;
        Node<K, V>[] buckets = (Node<K, V>[]) new Node<?, ?>[count];
        for (int i = 0; table != null && i < table.length; i++) {
            if (Branch.isInTree(table[i])) {
                splitTree(table[i], buckets, i);
                splitTree(table[i], buckets, i + table.length);
            } else if (table[i] != null) {
                splitChain(table[i], buckets);
            }
        }
        table = buckets;
        limit = count - (count >>> 2);
    }

    /** The run at the end that stays together keeps its order, and the rest go before it in reverse. */
    private void splitChain(Node<K, V> head, Node<K, V>[] buckets) {
        int mask = buckets.length - 1;
        Node<K, V> run = head;
        for (Node<K, V> node = head.next; node != null; node = node.next) {
            if (((node.hash ^ run.hash) & mask) != 0) run = node;
        }
        buckets[run.hash & mask] = run;
        for (Node<K, V> node = head; node != run; node = node.next) {
            Node<K, V> copy = new Node<>(node.hash, node.key, node.value);
            copy.next = buckets[node.hash & mask];
            buckets[node.hash & mask] = copy;
        }
    }

    private void splitTree(Node<K, V> head, Node<K, V>[] buckets, int at) {
        int count = 0;
        for (Node<K, V> node = head; node != null; node = node.next) {
            if ((node.hash & buckets.length - 1) != at) continue;
            HashMap.append(buckets, new Node<>(node.hash, node.key, node.value));
            count++;
        }
        if (count > Branch.FEW)
            buckets[at] = count == HashMap.lengthOf(head) ? head : Branch.plant(buckets[at]);
    }

    private void growToHold(int count) {
        int wanted = HashMap.bucketsFor(count + count / 2 + 1);
        if (table == null) limit = Math.max(limit, wanted);
        while (table == null || limit < wanted) grow();
    }

    public int size() {
        return size;
    }

    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    /** It takes no lock: wherever a writer is stopped, each chain is whole. */
    public V get(Object key) {
        Node<K, V> node = find(hashOf(key), key);
        return node == null ? null : node.value;
    }

    /** A look-up on the way to an insertion, which notices a crowded bucket even if it finds the key. */
    protected final V visit(Object key) {
        Node<K, V> node = visit(hashOf(key), key);
        return node == null ? null : node.value;
    }

    private Node<K, V> visit(int hash, Object key) {
        if (table == null) grow();
        Node<K, V> node = find(hash, key);
        Node<K, V> head = table[hash & table.length - 1];
        if (node == null || node == head || Branch.isInTree(head)) return node;
        if (HashMap.lengthOf(head) - HashMap.lengthOf(node.next) < HashMap.LONG_CHAIN) return node;
        relieve(hash & table.length - 1);
        return find(hash, key);
    }

    private void relieve(int at) {
        if (table.length < HashMap.SMALL_TABLE) {
            growToHold(table.length * 2);
        } else {
            table[at] = Branch.plant(table[at]);
        }
    }

    public synchronized V put(K key, V value) {
        Objects.requireNonNull(value);
        int hash = hashOf(key);
        Node<K, V> found = visit(hash, key);
        if (found != null) return found.setValue(value);
        int at = hash & table.length - 1;
        Node<K, V> head = table[at];
        if (Branch.isInTree(head)) {
            Branch<K, V> node = new Branch<>(hash, key, value);
            ((Branch<K, V>) head).attach(node);
            node.next = head;
            table[at] = node;
            size++;
        } else {
            HashMap.append(table, new Node<>(hash, key, value));
            size++;
            if (HashMap.lengthOf(head) > HashMap.LONG_CHAIN) relieve(at);
        }
        while (size >= limit) grow();
        return null;
    }

    public synchronized void putAll(Map<? extends K, ? extends V> source) {
        growToHold(source.size());
        super.putAll(source);
    }

    public synchronized V remove(Object key) {
        Node<K, V> node = find(hashOf(key), key);
        if (node == null) return null;
        int at = node.hash & table.length - 1;
        HashMap.bypass(table, node);
        size--;
        if (Branch.isInTree(node) && table[at] != null) {
            if (((Branch<K, V>) node).isSparse()) {
                ((Branch<K, V>) table[at]).fell();
            } else {
                ((Branch<K, V>) node).detach();
            }
        }
        return node.value;
    }

    public synchronized void clear() {
        if (table != null) Arrays.fill(table, null);
        size = 0;
    }

    public Set<Entry<K, V>> entrySet() {
        return new Entries();
    }

    public Collection<V> values() {
        return new Values<>(this);
    }

    /** The two views are public so that their patches can keep streams from trusting their sizes. */
    public final class Entries extends Maps.Entries<K, V> {
        Entries() {
            super(ConcurrentTable.this);
        }

        public Iterator<Entry<K, V>> iterator() {
            return new Walk();
        }

        public boolean add(Entry<K, V> entry) {
            return put(entry.getKey(), entry.getValue()) == null;
        }
    }

    public static final class Values<V> extends Maps.Values<V> {
        Values(Map<?, V> map) {
            super(map);
        }
    }

    /**
     * Sees the changes that lie ahead of it. If the table grows, it visits all that each bucket has become.
     */
    private final class Walk implements Iterator<Entry<K, V>> {
        private final int buckets = table == null ? 0 : table.length;
        private int bucket = -1;
        /** The table as it was when the walk reached this bucket. */
        private Node<K, V>[] parts;
        /** The next place in it that the bucket has been spread to. */
        private int part;
        private Node<K, V> next;
        private K current;

        Walk() {
            advance();
        }

        private void advance() {
            synchronized (ConcurrentTable.this) {
                if (next != null) next = next.next;
                while (next == null) {
                    if (parts == null || part >= parts.length) {
                        if (++bucket >= buckets) return;
                        parts = table;
                        part = bucket;
                    }
                    next = parts[part];
                    part += buckets;
                }
            }
        }

        public boolean hasNext() {
            return next != null;
        }

        public Entry<K, V> next() {
            if (next == null) throw new NoSuchElementException();
            Entry<K, V> entry = new SimpleEntry<K, V>(next) {
                public V setValue(V value) {
                    put(getKey(), value);
                    return super.setValue(value);
                }
            };
            current = next.key;
            advance();
            return entry;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            ConcurrentTable.this.remove(current);
            current = null;
        }
    }
}
