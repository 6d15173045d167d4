package java.util;

import java.io.Serializable;

public final class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    private final Class<E> type;
    final BitSet members = new BitSet();

    private EnumSet(Class<E> type) {
        this.type = Objects.requireNonNull(type);
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) {
        return new EnumSet<>(type);
    }

    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) {
        return complementOf(noneOf(type));
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> source) {
        EnumSet<E> set = source.clone();
        set.members.flip(0, set.type.getEnumConstants().length);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> source) {
        return source.clone();
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> source) {
        if (source instanceof EnumSet) return ((EnumSet<E>) source).clone();
        if (source.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        EnumSet<E> set = of(source.iterator().next());
        set.addAll(source);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.compareTo(to) > 0) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = of(to);
        set.members.set(from.ordinal(), to.ordinal());
        return set;
    }

    private EnumSet<E> with(E item) {
        add(item);
        return this;
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a) {
        return noneOf(a.getDeclaringClass()).with(a);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b) {
        return of(a).with(b);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c) {
        return of(a, b).with(c);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d) {
        return of(a, b, c).with(d);
    }

    public static <E extends Enum<E>> EnumSet<E> of(E a, E b, E c, E d, E e) {
        return of(a, b, c, d).with(e);
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = of(first);
        Collections.addAll(set, rest);
        return set;
    }

    public int size() {
        return members.cardinality();
    }

    public boolean contains(Object item) {
        return type.isInstance(item) && members.get(((Enum<?>) item).ordinal());
    }

    public boolean add(E item) {
        boolean absent = !contains(type.cast(item));
        members.set(item.ordinal());
        return absent;
    }

    public boolean remove(Object item) {
        boolean present = contains(item);
        if (present) members.clear(((Enum<?>) item).ordinal());
        return present;
    }

    public EnumSet<E> clone() {
        EnumSet<E> copy = new EnumSet<>(type);
        copy.members.or(members);
        return copy;
    }

    public Iterator<E> iterator() {
        E[] all = type.getEnumConstants();
        return new Iterator<E>() {
            private int current = -1;
            public boolean hasNext() {
                return members.nextSetBit(current + 1) >= 0;
            }
            public E next() {
                if (!hasNext()) throw new NoSuchElementException();
                current = members.nextSetBit(current + 1);
                return all[current];
            }
            public void remove() {
                if (current < 0 || !members.get(current)) throw new IllegalStateException();
                members.clear(current);
            }
        };
    }
}
