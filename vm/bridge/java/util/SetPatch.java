package java.util;

final class SetPatch {
    public static <E> Spliterator<E> spliterator(Set<E> self) {
        return CollectionPatch.split(self, Spliterator.DISTINCT);
    }
}
