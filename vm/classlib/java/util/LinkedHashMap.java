package java.util;

public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    static final class Linked<K, V> extends Node<K, V> {
        Linked<K, V> older;
        Linked<K, V> newer;

        Linked(int hash, K key, V value) {
            super(hash, key, value);
        }
    }

    private Linked<K, V> oldest;
    Linked<K, V> newest;
    private boolean accessOrder;

    public LinkedHashMap() {}

    public LinkedHashMap(int capacity) {
        super(capacity);
    }

    public LinkedHashMap(int capacity, float loadFactor) {
        super(capacity, loadFactor);
    }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> source) {
        copyFrom(source);
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int mappings) {
        return new LinkedHashMap<>(capacityFor(mappings, "mappings"));
    }

    Node<K, V> newNode(int hash, K key, V value) {
        return new Linked<>(hash, key, value);
    }

    Node<K, V> successor(Node<K, V> node) {
        return node == null ? oldest : ((Linked<K, V>) node).newer;
    }

    private void makeNewest(Linked<K, V> node) {
        node.older = newest;
        node.newer = null;
        if (newest == null) {
            oldest = node;
        } else {
            newest.newer = node;
        }
        newest = node;
    }

    private void makeOldest(Linked<K, V> node) {
        node.newer = oldest;
        node.older = null;
        if (oldest == null) {
            newest = node;
        } else {
            oldest.older = node;
        }
        oldest = node;
    }

    void inserted(Node<K, V> node) {
        makeNewest((Linked<K, V>) node);
        if (removeEldestEntry(oldest) && oldest != null) unlink(oldest);
    }

    void used(Node<K, V> node) {
        if (!accessOrder || node == newest) return;
        removed(node);
        makeNewest((Linked<K, V>) node);
        modCount++;
    }

    void removed(Node<K, V> node) {
        Linked<K, V> link = (Linked<K, V>) node;
        if (link == oldest) {
            oldest = link.newer;
        } else {
            link.older.newer = link.newer;
        }
        if (link == newest) {
            newest = link.older;
        } else {
            link.newer.older = link.older;
        }
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return false;
    }

    public V get(Object key) {
        Node<K, V> node = find(hashOf(key), key);
        if (node == null) return null;
        used(node);
        return node.value;
    }

    public void clear() {
        super.clear();
        oldest = null;
        newest = null;
    }

    public V putFirst(K key, V value) {
        Linked<K, V> node = (Linked<K, V>) find(hashOf(key), key);
        if (node == null) {
            makeOldest((Linked<K, V>) insertUnplaced(key, value));
            if (removeEldestEntry(oldest) && oldest != null) unlink(oldest);
            return null;
        }
        if (node != oldest) {
            removed(node);
            makeOldest(node);
            modCount++;
        }
        return node.setValue(value);
    }

    public V putLast(K key, V value) {
        Linked<K, V> node = (Linked<K, V>) find(hashOf(key), key);
        if (node != null && node != newest) {
            removed(node);
            makeNewest(node);
            modCount++;
        }
        return put(key, value);
    }

    public SequencedMap<K, V> reversed() {
        return new ReversedLinkedMap<>(this);
    }

    public Set<K> keySet() {
        return new HashViews.LinkedKeys<>(this);
    }

    public Collection<V> values() {
        return new HashViews.LinkedValues<>(this);
    }

    public Set<Entry<K, V>> entrySet() {
        return new HashViews.LinkedEntries<>(this);
    }

    public SequencedSet<K> sequencedKeySet() {
        return new HashViews.LinkedKeys<>(this);
    }

    public SequencedCollection<V> sequencedValues() {
        return new HashViews.LinkedValues<>(this);
    }

    public SequencedSet<Entry<K, V>> sequencedEntrySet() {
        return new HashViews.LinkedEntries<>(this);
    }
}
