package wkheap;

import java.util.AbstractMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Walks a copy of a map's entries. Removals and new values go through to the map. */
public final class Snapshot<K, V> implements Iterator<Map.Entry<K, V>> {
    private final Map<K, V> map;
    private final Iterator<Map.Entry<K, V>> copy;
    private Map.Entry<K, V> current;

    public Snapshot(Map<K, V> map, List<Map.Entry<K, V>> copy) {
        this.map = map;
        this.copy = copy.iterator();
    }

    public boolean hasNext() {
        return copy.hasNext();
    }

    public Map.Entry<K, V> next() {
        current = new AbstractMap.SimpleEntry<K, V>(copy.next()) {
            public V setValue(V value) {
                map.put(getKey(), value);
                return super.setValue(value);
            }
        };
        return current;
    }

    public void remove() {
        if (current == null) throw new IllegalStateException();
        map.remove(current.getKey());
        current = null;
    }
}
