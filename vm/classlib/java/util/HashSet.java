package java.util;

import java.io.Serializable;

public class HashSet<E> extends AbstractSet<E> implements Cloneable, Serializable {
    /** Every value is null. */
    HashMap<E, Object> map;

    HashSet(HashMap<E, Object> map, boolean owned) {
        this.map = map;
    }

    public HashSet() {
        map = new HashMap<>();
    }

    public HashSet(int capacity) {
        map = new HashMap<>(capacity);
    }

    public HashSet(int capacity, float loadFactor) {
        map = new HashMap<>(capacity, loadFactor);
    }

    public HashSet(Collection<? extends E> source) {
        this(Math.max(16, source.size() * 4 / 3 + 1));
        addAll(source);
    }

    public static <T> HashSet<T> newHashSet(int elements) {
        return new HashSet<>(HashMap.capacityFor(elements, "elements"));
    }

    public int size() {
        return map.size;
    }

    public boolean contains(Object item) {
        return map.containsKey(item);
    }

    public boolean add(E item) {
        int before = map.size;
        map.put(item, null);
        return map.size != before;
    }

    public boolean remove(Object item) {
        int before = map.size;
        map.remove(item);
        return map.size != before;
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return new Maps.Halves<>(map.new Walk(), true);
    }

    public Object clone() {
        try {
            HashSet<E> copy = (HashSet<E>) super.clone();
            copy.map = (HashMap<E, Object>) map.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
