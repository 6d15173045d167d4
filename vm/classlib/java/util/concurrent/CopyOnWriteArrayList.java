package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Copies its items only when it changes after an iterator has seen them. */
public class CopyOnWriteArrayList<E> extends AbstractList<E> implements RandomAccess, Cloneable, Serializable {
    private ArrayList<E> list;
    private boolean shared;

    public CopyOnWriteArrayList() {
        list = new ArrayList<>();
    }

    public CopyOnWriteArrayList(Collection<? extends E> source) {
        list = new ArrayList<>(source);
    }

    public CopyOnWriteArrayList(E[] source) {
        this(Arrays.asList(source));
    }

    private ArrayList<E> own() {
        if (shared) list = new ArrayList<>(list);
        shared = false;
        return list;
    }

    private synchronized List<E> snapshot() {
        shared = true;
        return Collections.unmodifiableList(list);
    }

    public Iterator<E> iterator() {
        return snapshot().iterator();
    }

    public ListIterator<E> listIterator(int index) {
        return snapshot().listIterator(index);
    }

    public synchronized int size() {
        return list.size();
    }

    public synchronized E get(int index) {
        return list.get(index);
    }

    public synchronized int lastIndexOf(Object item) {
        return list.lastIndexOf(item);
    }

    public synchronized Object[] toArray() {
        return list.toArray();
    }

    public synchronized<T> T[] toArray(T[] target) {
        return list.toArray(target);
    }

    public synchronized boolean add(E item) {
        return own().add(item);
    }

    public synchronized boolean remove(Object item) {
        return own().remove(item);
    }

    public synchronized boolean addAll(Collection<? extends E> items) {
        return own().addAll(items);
    }

    public synchronized boolean removeAll(Collection<?> items) {
        return own().removeAll(items);
    }

    public synchronized boolean retainAll(Collection<?> items) {
        return own().retainAll(items);
    }

    public synchronized boolean removeIf(Predicate<? super E> unwanted) {
        return own().removeIf(unwanted);
    }

    public synchronized void clear() {
        own().clear();
    }

    public synchronized E set(int index, E item) {
        return own().set(index, item);
    }

    public synchronized void add(int index, E item) {
        own().add(index, item);
    }

    public synchronized E remove(int index) {
        return own().remove(index);
    }

    public synchronized boolean addAll(int index, Collection<? extends E> items) {
        return own().addAll(index, items);
    }

    public synchronized void replaceAll(UnaryOperator<E> change) {
        own().replaceAll(change);
    }

    public synchronized void sort(Comparator<? super E> order) {
        own().sort(order);
    }

    protected synchronized void removeRange(int from, int to) {
        own().subList(from, to).clear();
    }

    public synchronized boolean addIfAbsent(E item) {
        return !list.contains(item) && add(item);
    }

    public synchronized int addAllAbsent(Collection<? extends E> items) {
        int before = list.size();
        for (Object item : items.toArray()) addIfAbsent((E) item);
        return list.size() - before;
    }

    public synchronized int indexOf(E item, int from) {
        if (from < 0) throw new IndexOutOfBoundsException();
        int at = list.subList(Math.min(from, list.size()), list.size()).indexOf(item);
        return at < 0 ? -1 : from + at;
    }

    public synchronized int lastIndexOf(E item, int from) {
        return list.subList(0, Math.max(from, -1) + 1).lastIndexOf(item);
    }

    public synchronized Object clone() {
        try {
            shared = true;
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }
}
