import java.util.*;

/** A sorted set and a sorted map that are not navigable, and so inherit reversed(). */
public class Plain {
    public static class Keys<E> extends AbstractSet<E> implements SortedSet<E> {
        private final SortedSet<E> set;

        public Keys(SortedSet<E> set) { this.set = set; }
        public int size() { return set.size(); }
        public boolean add(E item) { return set.add(item); }
        public Iterator<E> iterator() { return set.iterator(); }
        public Comparator<? super E> comparator() { return set.comparator(); }
        public E first() { return set.first(); }
        public E last() { return set.last(); }
        public SortedSet<E> subSet(E from, E to) { return new Keys<>(set.subSet(from, to)); }
        public SortedSet<E> headSet(E to) { return new Keys<>(set.headSet(to)); }
        public SortedSet<E> tailSet(E from) { return new Keys<>(set.tailSet(from)); }
    }

    public static class Pairs<K, V> extends AbstractMap<K, V> implements SortedMap<K, V> {
        private final SortedMap<K, V> map;

        public Pairs(SortedMap<K, V> map) { this.map = map; }
        public V put(K key, V value) { return map.put(key, value); }
        public Set<Entry<K, V>> entrySet() { return map.entrySet(); }
        public Comparator<? super K> comparator() { return map.comparator(); }
        public K firstKey() { return map.firstKey(); }
        public K lastKey() { return map.lastKey(); }
        public SortedMap<K, V> subMap(K from, K to) { return new Pairs<>(map.subMap(from, to)); }
        public SortedMap<K, V> headMap(K to) { return new Pairs<>(map.headMap(to)); }
        public SortedMap<K, V> tailMap(K from) { return new Pairs<>(map.tailMap(from)); }
    }
}
