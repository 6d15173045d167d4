package java.util;

import java.util.concurrent.ConcurrentHashMap;

/** The characteristics that the JDK's collections report. Lists and sorted sets borrow the JDK's own methods. */
final class CollectionPatch {
    public static <E> Spliterator<E> spliterator(Collection<E> self) {
        return split(self, 0);
    }

    static <E> Spliterator<E> split(Collection<E> self, int characteristics) {
        Collection<?> source = unwrapped(self);
        Map<?, ?> map = mapOf(source);
        boolean isOrdered = source instanceof Queue ? !(source instanceof PriorityQueue)
                                                    : source instanceof SequencedCollection || map instanceof SortedMap;
        if (isOrdered) characteristics |= Spliterator.ORDERED;
        if (source instanceof Set) characteristics |= Spliterator.DISTINCT;
        if (source instanceof ArrayDeque || source instanceof PriorityQueue) characteristics |= Spliterator.NONNULL;
        // Their sizes may change while they are walked.
        if (map instanceof WeakHashMap || map instanceof ConcurrentHashMap)
            return Spliterators.spliteratorUnknownSize(self.iterator(), characteristics);
        return Spliterators.spliterator(self, characteristics);
    }

    private static Collection<?> unwrapped(Collection<?> items) {
        if (items instanceof Unmodifiable.View) return unwrapped(((Unmodifiable.View<?>) items).source);
        return items instanceof Locked.View ? unwrapped(((Locked.View<?>) items).source) : items;
    }

    private static Map<?, ?> mapOf(Collection<?> view) {
        if (view instanceof Maps.Values) return ((Maps.Values<?>) view).map;
        if (view instanceof Maps.Keys) return ((Maps.Keys<?>) view).map;
        return view instanceof Maps.Entries ? ((Maps.Entries<?, ?>) view).map : null;
    }
}
