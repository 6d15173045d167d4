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
        return fill(new Object[size()], null);
    }

    public <T> T[] toArray(T[] target) {
        int size = size();
        return fill(target.length < size ? Arrays.copyOf(target, size) : target, target);
    }

    /** The size was only a hint: another thread or the collector may change some collections meanwhile. */
    private <T> T[] fill(T[] result, T[] given) {
        int count = 0;
        for (E item : this) {
            if (count == result.length) result = Arrays.copyOf(result, 2 * count + 1);
            result[count++] = (T) item;
        }
        if (count == result.length) return result;
        if (result != given) return Arrays.copyOf(result, count);
        result[count] = null;
        return result;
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
