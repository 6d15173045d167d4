package java.util;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();
    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object item) {
        for (E mine : this) {
            if (Objects.equals(item, mine)) return true;
        }
        return false;
    }

    public Object[] toArray() {
        return fill(new Object[size()]);
    }

    public <T> T[] toArray(T[] target) {
        int size = size();
        if (target.length > size) target[size] = null;
        return fill(target.length < size ? Arrays.copyOf(target, size) : target);
    }

    private <T> T[] fill(T[] target) {
        int i = 0;
        for (E item : this) target[i++] = (T) item;
        return target;
    }

    public boolean add(E item) {
        throw new UnsupportedOperationException();
    }

    public boolean remove(Object item) {
        return removeNext(iterator(), item);
    }

    static boolean removeNext(Iterator<?> it, Object item) {
        while (it.hasNext()) {
            if (!Objects.equals(item, it.next())) continue;
            it.remove();
            return true;
        }
        return false;
    }

    public boolean containsAll(Collection<?> items) {
        for (Object item : items) {
            if (!contains(item)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> items) {
        boolean changed = false;
        for (E item : items) changed |= add(item);
        return changed;
    }

    public boolean removeAll(Collection<?> items) {
        return filter(items, false);
    }

    public boolean retainAll(Collection<?> items) {
        return filter(items, true);
    }

    private boolean filter(Collection<?> items, boolean keep) {
        Objects.requireNonNull(items);
        boolean changed = false;
        for (Iterator<E> it = iterator(); it.hasNext();) {
            if (items.contains(it.next()) == keep) continue;
            it.remove();
            changed = true;
        }
        return changed;
    }

    public void clear() {
        for (Iterator<E> it = iterator(); it.hasNext(); it.remove()) it.next();
    }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (E item : this) {
            text.append(separator).append(item == this ? "(this Collection)" : item);
            separator = ", ";
        }
        return text.append(']').toString();
    }
}
