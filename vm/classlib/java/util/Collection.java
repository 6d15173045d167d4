package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;

public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object item);
    Iterator<E> iterator();
    Object[] toArray();
    <T> T[] toArray(T[] target);
    boolean add(E item);
    boolean remove(Object item);
    boolean containsAll(Collection<?> items);
    boolean addAll(Collection<? extends E> items);
    boolean removeAll(Collection<?> items);
    boolean retainAll(Collection<?> items);
    void clear();

    default<T> T[] toArray(IntFunction<T[]> make) {
        return toArray(make.apply(0));
    }

    default boolean removeIf(Predicate<? super E> unwanted) {
        boolean changed = false;
        for (Iterator<E> it = iterator(); it.hasNext();) {
            if (!unwanted.test(it.next())) continue;
            it.remove();
            changed = true;
        }
        return changed;
    }
}
