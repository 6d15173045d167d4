package java.util;

import java.io.Serializable;

/** Kept in a tree, since an enum's natural order is that of its constants. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    private TreeMap<K, V> entries = new TreeMap<>();
    private final Class<K> type;

    public EnumMap(Class<K> type) {
        this.type = Objects.requireNonNull(type);
    }

    public EnumMap(EnumMap<K, ? extends V> source) { this((Map<K, ? extends V>) source);
    }

    public EnumMap(Map<K, ? extends V> source) {
        if (source instanceof EnumMap) {
            type = ((EnumMap<K, ?>) source).type;
        } else if (source.isEmpty()) {
            throw new IllegalArgumentException("Specified map is empty");
        } else {
            type = source.keySet().iterator().next().getDeclaringClass();
        }
        putAll(source);
    }

    public int size() {
        return entries.size();
    }

    public boolean containsKey(Object key) {
        return type.isInstance(key) && entries.containsKey(key);
    }

    public V get(Object key) {
        return type.isInstance(key) ? entries.get(key) : null;
    }

    public V put(K key, V value) {
        return entries.put(type.cast(key), value);
    }

    public V remove(Object key) {
        return type.isInstance(key) ? entries.remove(key) : null;
    }

    public Set<Entry<K, V>> entrySet() {
        return entries.entrySet();
    }

    public EnumMap<K, V> clone() {
        try {
            EnumMap<K, V> copy = (EnumMap<K, V>) super.clone();
            copy.entries = (TreeMap<K, V>) entries.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
