package java.util;

public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E> {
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

    public static <T> LinkedHashSet<T> newLinkedHashSet(int elements) {
        return new LinkedHashSet<>(HashMap.capacityFor(elements, "elements"));
    }

    public void addFirst(E item) {
        ((LinkedHashMap<E, Object>) map).putFirst(item, null);
    }

    public void addLast(E item) {
        ((LinkedHashMap<E, Object>) map).putLast(item, null);
    }

    public SequencedSet<E> reversed() {
        return new Sequenced.Members<>(((LinkedHashMap<E, Object>) map).reversed(), null, this);
    }
}
