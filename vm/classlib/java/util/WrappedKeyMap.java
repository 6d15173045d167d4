package java.util;

import wkheap.Snapshot;

/** A hash map whose keys are held by wrappers, which decide when two are the same and how long one lasts. */
abstract class WrappedKeyMap<K, V> extends AbstractMap<K, V> {
    /** The key of this map is the wrapper. */
    final HashMap<Object, V> entries = new HashMap<>();

    /** `lasting` is false for a wrapper that serves one look-up. */
    abstract Object wrap(Object key, boolean lasting);

    abstract K unwrap(Object wrapper);

    boolean isLive(Object wrapper) {
        return true;
    }

    public int size() {
        return entries.size();
    }

    public boolean containsKey(Object key) {
        return entries.containsKey(wrap(key, false));
    }

    public V get(Object key) {
        return entries.get(wrap(key, false));
    }

    public V put(K key, V value) {
        return entries.put(wrap(key, true), value);
    }

    public V remove(Object key) {
        return entries.remove(wrap(key, false));
    }

    public void clear() {
        entries.clear();
    }

    /** Walks a copy, which also keeps weak keys alive until the walk is over. */
    public Set<Entry<K, V>> entrySet() {
        return new Maps.Entries<K, V>(this) {
            public Iterator<Entry<K, V>> iterator() {
                List<Entry<K, V>> copy = new ArrayList<>(entries.size());
                for (Entry<Object, V> entry : entries.entrySet()) {
                    K key = unwrap(entry.getKey());
                    if (isLive(entry.getKey())) copy.add(new SimpleEntry<>(key, entry.getValue()));
                }
                return new Snapshot<>(WrappedKeyMap.this, copy);
            }
        };
    }
}
