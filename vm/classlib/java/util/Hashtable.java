package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** Chains that take new entries at the head, walked from the last bucket down: the JDK's order. */
public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
    HashMap.Node<K, V>[] table;
    int modCount;
    private int size;
    private int limit;
    private final float loadFactor;

    public Hashtable() {
        this(11);
    }

    public Hashtable(int capacity) {
        this(capacity, 0.75f);
    }

    public Hashtable(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load: " + loadFactor);
        this.loadFactor = loadFactor;
        install(Math.max(capacity, 1));
    }

    public Hashtable(Map<? extends K, ? extends V> source) {
        this(Math.max(11, source.size() * 2));
        putAll(source);
    }

    private void install(int buckets) {
        table = (HashMap.Node<K, V>[]) new HashMap.Node<?, ?>[buckets];
        limit = (int) (buckets * loadFactor);
    }

    private void link(HashMap.Node<K, V> node) {
        int at = node.hash % table.length;
        node.next = table[at];
        table[at] = node;
    }

    protected void rehash() {
        HashMap.Node<K, V>[] old = table;
        install(old.length * 2 + 1);
        modCount++;
        for (int i = old.length - 1; i >= 0; i--) {
            for (HashMap.Node<K, V> node = old[i], next; node != null; node = next) {
                next = node.next;
                link(node);
            }
        }
    }

    private HashMap.Node<K, V> find(int hash, Object key) {
        HashMap.Node<K, V> node = table[hash % table.length];
        while (node != null && (node.hash != hash || !node.key.equals(key))) node = node.next;
        return node;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public synchronized V get(Object key) {
        HashMap.Node<K, V> node = find(key.hashCode() & Integer.MAX_VALUE, key);
        return node == null ? null : node.value;
    }

    public synchronized boolean containsKey(Object key) {
        return find(key.hashCode() & Integer.MAX_VALUE, key) != null;
    }

    public synchronized boolean contains(Object value) {
        return values().contains(Objects.requireNonNull(value));
    }

    public boolean containsValue(Object value) {
        return contains(value);
    }

    public synchronized V put(K key, V value) {
        if (value == null) throw new NullPointerException();
        int hash = key.hashCode() & Integer.MAX_VALUE;
        HashMap.Node<K, V> node = find(hash, key);
        if (node != null) return node.setValue(value);
        if (size >= limit) rehash();
        link(new Strict<>(hash, key, value));
        size++;
        modCount++;
        return null;
    }

    public synchronized V remove(Object key) {
        HashMap.Node<K, V> node = find(key.hashCode() & Integer.MAX_VALUE, key);
        if (node == null) return null;
        int at = node.hash % table.length;
        HashMap.Node<K, V> before = table[at];
        if (before == node) {
            table[at] = node.next;
        } else {
            while (before.next != node) before = before.next;
            before.next = node.next;
        }
        size--;
        modCount++;
        return node.value;
    }

    public synchronized void putAll(Map<? extends K, ? extends V> source) {
        for (Entry<? extends K, ? extends V> entry : source.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public synchronized void clear() {
        for (int i = 0; i < table.length; i++) table[i] = null;
        size = 0;
        modCount++;
    }

    public synchronized V putIfAbsent(K key, V value) {
        return Map.super.putIfAbsent(key, Objects.requireNonNull(value));
    }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        return Map.super.computeIfAbsent(key, make);
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return Map.super.compute(key, change);
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> join) {
        return Map.super.merge(key, value, join);
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return Map.super.computeIfPresent(key, change);
    }

    public synchronized boolean remove(Object key, Object value) {
        return Map.super.remove(key, Objects.requireNonNull(value));
    }

    public synchronized V replace(K key, V value) {
        return Map.super.replace(key, Objects.requireNonNull(value));
    }

    public synchronized boolean replace(K key, V expected, V value) {
        return Map.super.replace(key, Objects.requireNonNull(expected), Objects.requireNonNull(value));
    }

    /** Unlike its iterators, the JDK's forEach and replaceAll go up the table. */
    private synchronized void visit(Consumer<Entry<K, V>> action) {
        int seen = modCount;
        for (HashMap.Node<K, V> node : table) {
            for (; node != null; node = node.next) {
                action.accept(node);
                if (seen != modCount) throw new ConcurrentModificationException();
            }
        }
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        visit(entry -> action.accept(entry.getKey(), entry.getValue()));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        visit(entry -> entry.setValue(change.apply(entry.getKey(), entry.getValue())));
    }

    public Enumeration<K> keys() {
        return new Maps.Halves<>(new Walk(false), true);
    }

    public Enumeration<V> elements() {
        return new Maps.Halves<>(new Walk(false), false);
    }

    public Set<K> keySet() {
        return new Maps.Keys<>(this);
    }

    public Collection<V> values() {
        return new Maps.Values<>(this);
    }

    public Set<Entry<K, V>> entrySet() {
        return new Maps.Entries<K, V>(this) {
            public Iterator<Entry<K, V>> iterator() {
                return new Walk(true);
            }
        };
    }

    public synchronized boolean equals(Object other) {
        return Maps.equal(this, other);
    }

    public synchronized int hashCode() {
        return entrySet().hashCode();
    }

    public synchronized String toString() {
        return Maps.text(this);
    }

    public synchronized Object clone() {
        try {
            Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
            copy.install(table.length);
            for (int i = 0; i < table.length; i++) {
                HashMap.Node<K, V> last = null;
                for (HashMap.Node<K, V> node = table[i]; node != null; node = node.next) {
                    HashMap.Node<K, V> twin = new Strict<>(node.hash, node.key, node.value);
                    if (last == null) {
                        copy.table[i] = twin;
                    } else {
                        last.next = twin;
                    }
                    last = twin;
                }
            }
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    private static final class Strict<K, V> extends HashMap.Node<K, V> {
        Strict(int hash, K key, V value) {
            super(hash, key, value);
        }

        public V setValue(V next) {
            return super.setValue(Objects.requireNonNull(next));
        }
    }

    private final class Walk implements Iterator<Entry<K, V>> {
        private final HashMap.Node<K, V>[] buckets = table;
        private final boolean failFast;
        private int bucket = buckets.length;
        private int seen = modCount;
        private HashMap.Node<K, V> next;
        private HashMap.Node<K, V> current;

        Walk(boolean failFast) {
            this.failFast = failFast;
        }

        public boolean hasNext() {
            while (next == null && bucket > 0) next = buckets[--bucket];
            return next != null;
        }

        public Entry<K, V> next() {
            if (failFast && seen != modCount) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException("Hashtable Enumerator");
            current = next;
            next = next.next;
            return current;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException("Hashtable Enumerator");
            if (seen != modCount) throw new ConcurrentModificationException();
            Hashtable.this.remove(current.key);
            current = null;
            seen = modCount;
        }
    }
}
