package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

public class Vector<E> extends AbstractList<E> implements RandomAccess, Cloneable, Serializable {
    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() {
        this(10, 0);
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector(int capacity, int increment) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = new Object[capacity];
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> source) {
        this(source.size(), 0);
        for (E item : source) elementData[elementCount++] = item;
    }

    private void resize(int capacity) {
        Object[] other = new Object[capacity];
        System.arraycopy(elementData, 0, other, 0, elementCount);
        elementData = other;
    }

    private void reserve(int capacity) {
        int old = elementData.length;
        if (capacity > old)
            resize(Math.max(capacity, old + (capacityIncrement > 0 ? capacityIncrement : old)));
    }

    private ArrayIndexOutOfBoundsException past(int index) {
        return new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
    }

    public synchronized void ensureCapacity(int capacity) {
        reserve(capacity);
    }

    public synchronized void trimToSize() {
        if (elementCount < elementData.length) resize(elementCount);
    }

    public synchronized void setSize(int size) {
        if (size < 0) throw new ArrayIndexOutOfBoundsException(size);
        reserve(size);
        for (int i = size; i < elementCount; i++) elementData[i] = null;
        elementCount = size;
        modCount++;
    }

    public int capacity() {
        return elementData.length;
    }

    public int size() {
        return elementCount;
    }

    public boolean isEmpty() {
        return elementCount == 0;
    }

    public synchronized void copyInto(Object[] target) {
        System.arraycopy(elementData, 0, target, 0, elementCount);
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int next;
            public boolean hasMoreElements() {
                return next < elementCount;
            }
            public E nextElement() {
                synchronized (Vector.this) {
                    if (next >= elementCount) throw new NoSuchElementException("Vector Enumeration");
                    return (E) elementData[next++];
                }
            }
        };
    }

    public boolean contains(Object item) {
        return indexOf(item, 0) >= 0;
    }

    public int indexOf(Object item) {
        return indexOf(item, 0);
    }

    public synchronized int indexOf(Object item, int from) {
        for (int i = from; i < elementCount; i++) {
            if (item == null ? elementData[i] == null : item.equals(elementData[i])) return i;
        }
        return -1;
    }

    public synchronized int lastIndexOf(Object item) {
        return lastIndexOf(item, elementCount - 1);
    }

    public synchronized int lastIndexOf(Object item, int from) {
        if (from >= elementCount) throw new IndexOutOfBoundsException(from + " >= " + elementCount);
        while (from >= 0 && !Objects.equals(item, elementData[from])) from--;
        return Math.max(from, -1);
    }

    public synchronized E elementAt(int index) {
        if (index >= elementCount) throw past(index);
        return (E) elementData[index];
    }

    public synchronized E firstElement() {
        if (elementCount == 0) throw new NoSuchElementException();
        return (E) elementData[0];
    }

    public synchronized E lastElement() {
        if (elementCount == 0) throw new NoSuchElementException();
        return (E) elementData[elementCount - 1];
    }

    public synchronized void setElementAt(E item, int index) {
        if (index >= elementCount) throw past(index);
        elementData[index] = item;
    }

    private void cut(int index) {
        int last = elementCount - 1;
        if (index < last) System.arraycopy(elementData, index + 1, elementData, index, last - index);
        elementData[last] = null;
        elementCount = last;
        modCount++;
    }

    public synchronized void removeElementAt(int index) {
        if (index >= elementCount) throw past(index);
        if (index < 0) throw new ArrayIndexOutOfBoundsException(index);
        cut(index);
    }

    public synchronized void insertElementAt(E item, int index) {
        if (index > elementCount) throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        reserve(elementCount + 1);
        System.arraycopy(elementData, index, elementData, index + 1, elementCount - index);
        elementData[index] = item;
        elementCount++;
        modCount++;
    }

    private void append(E item) {
        int at = elementCount;
        if (at == elementData.length) reserve(at + 1);
        elementData[at] = item;
        elementCount = at + 1;
        modCount++;
    }

    public synchronized void addElement(E item) {
        append(item);
    }

    public synchronized boolean removeElement(Object item) {
        int index = indexOf(item);
        if (index >= 0) removeElementAt(index);
        return index >= 0;
    }

    public void removeAllElements() {
        setSize(0);
    }

    public synchronized E get(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return (E) elementData[index];
    }

    public synchronized E set(int index, E item) {
        E old = get(index);
        elementData[index] = item;
        return old;
    }

    public synchronized boolean add(E item) {
        append(item);
        return true;
    }

    public void add(int index, E item) {
        insertElementAt(item, index);
    }

    public synchronized boolean addAll(Collection<? extends E> source) {
        return addAll(elementCount, source);
    }

    public synchronized boolean addAll(int index, Collection<? extends E> source) {
        if (index < 0 || index > elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return super.addAll(index, source);
    }

    public synchronized E remove(int index) {
        E old = get(index);
        cut(index);
        return old;
    }

    public boolean remove(Object item) {
        return removeElement(item);
    }

    public void clear() {
        removeAllElements();
    }

    public synchronized Object[] toArray() {
        return Arrays.copyOf(elementData, elementCount);
    }

    public synchronized<T> T[] toArray(T[] target) {
        return super.toArray(target);
    }

    public synchronized boolean removeAll(Collection<?> items) {
        return super.removeAll(items);
    }

    public synchronized boolean retainAll(Collection<?> items) {
        return super.retainAll(items);
    }

    public synchronized boolean removeIf(Predicate<? super E> unwanted) {
        return super.removeIf(unwanted);
    }

    public synchronized void forEach(Consumer<? super E> action) {
        super.forEach(action);
    }

    public synchronized void sort(Comparator<? super E> order) {
        MergeSort.sort(elementData, 0, elementCount, order);
        modCount++;
    }

    public synchronized String toString() {
        return super.toString();
    }

    public synchronized Object clone() {
        try {
            Vector<E> copy = (Vector<E>) super.clone();
            copy.resize(elementCount);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
