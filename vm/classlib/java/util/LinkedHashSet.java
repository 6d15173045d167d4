package java.util;

public class LinkedHashSet<E> extends HashSet<E> {
    public LinkedHashSet() {
        this(16);
    }

    public LinkedHashSet(int capacity) {
        this(capacity, 0.75f);
    }

    public LinkedHashSet(int capacity, float loadFactor) {
        super(new LinkedHashMap<>(capacity, loadFactor), true);
    }

    public LinkedHashSet(Collection<? extends E> source) {
        this(source.size() * 4 / 3 + 1);
        addAll(source);
    }
}
