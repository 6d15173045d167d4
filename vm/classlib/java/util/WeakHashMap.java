package java.util;

import java.lang.ref.WeakReference;
import java.util.function.BiConsumer;

/**
 * Chains that take new entries at the head, walked from the last bucket down: the JDK's order. Entries whose
 * keys are gone are dropped at the first use after the collection.
 */
public class WeakHashMap<K, V> extends AbstractMap<K, V> {
    private static final class Slot<K, V> extends WeakReference<Object> {
        final int hash;
        V value;
        Slot<K, V> next;

        Slot(Object held, int hash, V value) {
            super(held);
            this.hash = hash;
            this.value = value;
        }
    }

    private Slot<K, V>[] table;
    /** With those whose keys are gone. */
    private int count;
    private int modCount;
    private int lossesSeen;

    public WeakHashMap() {
        this(16);
    }

    public WeakHashMap(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Initial Capacity: " + capacity);
        table = (Slot<K, V>[]) new Slot<?, ?>[HashMap.bucketsFor(capacity)];
    }

    /** The load factor is only checked: the table always doubles when it is three quarters full. */
    public WeakHashMap(int capacity, float loadFactor) {
        this(capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load factor: " + loadFactor);
    }

    public WeakHashMap(Map<? extends K, ? extends V> source) {
        this(Math.max(16, source.size() * 4 / 3 + 1));
        putAll(source);
    }

    public static <K, V> WeakHashMap<K, V> newWeakHashMap(int mappings) {
        return new WeakHashMap<>(HashMap.capacityFor(mappings, "mappings"));
    }

    /** Changes with each collection that clears a weak reference. */
    private static native int losses();

    private void purge() {
        int losses = losses();
        if (losses == lossesSeen) return;
        lossesSeen = losses;
        for (int i = 0; i < table.length && count > 0; i++) {
            for (Slot<K, V> slot = table[i]; slot != null; slot = slot.next) {
                if (!slot.refersTo(null)) continue;
                slot.value = null; // An iterator may still hold the slot.
                unlink(slot);
            }
        }
    }

    /** What stands for a key in its slot. Null would look like a key that is gone. */
    private static Object held(Object key) {
        return key == null ? Slot.class : key;
    }

    private K keyOf(Object held) {
        return held == Slot.class ? null : (K) held;
    }

    private static int hashOf(Object held) {
        int hash = held.hashCode();
        hash ^= hash >>> 20 ^ hash >>> 12;
        return hash ^ hash >>> 7 ^ hash >>> 4;
    }

    private Slot<K, V> find(Object held, int hash) {
        purge();
        for (Slot<K, V> slot = table[hash & table.length - 1]; slot != null; slot = slot.next) {
            Object other = slot.hash == hash ? slot.get() : null;
            if (other == held || other != null && held.equals(other)) return slot;
        }
        return null;
    }

    private Slot<K, V> find(Object key) {
        return find(held(key), hashOf(held(key)));
    }

    private void link(Slot<K, V> slot) {
        slot.next = table[slot.hash & table.length - 1];
        table[slot.hash & table.length - 1] = slot;
    }

    private void unlink(Slot<K, V> slot) {
        int at = slot.hash & table.length - 1;
        Slot<K, V> before = table[at];
        if (before == slot) {
            table[at] = slot.next;
        } else {
            while (before.next != slot) before = before.next;
            before.next = slot.next;
        }
        count--;
    }

    private void resize(int buckets) {
        Slot<K, V>[] old = table;
        table = (Slot<K, V>[]) new Slot<?, ?>[buckets];
        for (Slot<K, V> slot : old) {
            for (Slot<K, V> next; slot != null; slot = next) {
                next = slot.next;
                link(slot);
            }
        }
    }

    private int limit() {
        return table.length * 3 / 4;
    }

    public int size() {
        purge();
        return count;
    }

    public boolean containsKey(Object key) {
        return find(key) != null;
    }

    public V get(Object key) {
        Slot<K, V> slot = find(key);
        return slot == null ? null : slot.value;
    }

    public V put(K key, V value) {
        int hash = hashOf(held(key));
        Slot<K, V> slot = find(held(key), hash);
        if (slot != null) {
            V old = slot.value;
            slot.value = value;
            return old;
        }
        link(new Slot<>(held(key), hash, value));
        modCount++;
        if (++count >= limit() && size() >= limit() / 2) resize(table.length * 2);
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> source) {
        int buckets = HashMap.bucketsFor(source.size() * 4 / 3 + 1);
        if (source.size() > limit() && buckets > table.length) resize(buckets);
        super.putAll(source);
    }

    public V remove(Object key) {
        Slot<K, V> slot = find(key);
        if (slot == null) return null;
        unlink(slot);
        modCount++;
        return slot.value;
    }

    public void clear() {
        Arrays.fill(table, null);
        count = 0;
        modCount++;
    }

    /** Unlike its iterators, the JDK's forEach goes up the table. */
    public void forEach(BiConsumer<? super K, ? super V> action) {
        purge();
        int seen = modCount;
        for (Slot<K, V> slot : table) {
            for (; slot != null; slot = slot.next) {
                Object held = slot.get();
                if (held != null) action.accept(keyOf(held), slot.value);
                if (seen != modCount) throw new ConcurrentModificationException();
            }
        }
    }

    public Set<Entry<K, V>> entrySet() {
        return new Maps.Entries<K, V>(this) {
            public Iterator<Entry<K, V>> iterator() {
                purge();
                return new Walk();
            }
        };
    }

    private final class Walk implements Iterator<Entry<K, V>> {
        private int bucket = table.length;
        private int seen = modCount;
        private Slot<K, V> next;
        /** Keeps the key that hasNext() has promised. */
        private Object nextHeld;
        private Entry<K, V> current;

        public boolean hasNext() {
            while (nextHeld == null) {
                if (next != null) next = next.next;
                while (next == null && bucket > 0) next = table[--bucket];
                if (next == null) return false;
                nextHeld = next.get();
            }
            return true;
        }

        public Entry<K, V> next() {
            if (seen != modCount) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException();
            Slot<K, V> slot = next;
            current = new SimpleEntry<K, V>(keyOf(nextHeld), slot.value) {
                public V setValue(V value) {
                    slot.value = value;
                    return super.setValue(value);
                }
            };
            nextHeld = null;
            return current;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            if (seen != modCount) throw new ConcurrentModificationException();
            WeakHashMap.this.remove(current.getKey());
            current = null;
            seen = modCount;
        }
    }
}
