package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Set) || ((Set<?>) other).size() != size()) return false;
        try {
            return containsAll((Set<?>) other);
        } catch (ClassCastException | NullPointerException foreignItem) {
            return false;
        }
    }

    public int hashCode() {
        int hash = 0;
        for (E item : this) hash += Objects.hashCode(item);
        return hash;
    }

    public boolean removeAll(Collection<?> items) {
        if (items.size() >= size()) return super.removeAll(items);
        boolean changed = false;
        for (Object item : items) changed |= remove(item);
        return changed;
    }
}
