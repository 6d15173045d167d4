package java.util;

import java.io.Serializable;
import wkheap.Bounds;

/** A ring of links, with one link that holds no item standing for both ends. */
public class LinkedList<E> extends AbstractSequentialList<E> implements Deque<E>, Cloneable, Serializable {
    static final class Link<E> {
        E item;
        Link<E> before = this;
        Link<E> after = this;
    }

    Link<E> ends = new Link<>();
    int size;

    public LinkedList() {}

    public LinkedList(Collection<? extends E> source) {
        addAll(source);
    }

    final void insert(E item, Link<E> after) {
        Link<E> link = new Link<>();
        link.item = item;
        link.after = after;
        link.before = after.before;
        link.before.after = link;
        after.before = link;
        size++;
        modCount++;
    }

    final E unlink(Link<E> link) {
        if (link == ends) return null;
        link.before.after = link.after;
        link.after.before = link.before;
        size--;
        modCount++;
        return link.item;
    }

    private Link<E> linkAt(int index) {
        checkPosition(index, size);
        Link<E> link = ends;
        if (index < size >> 1) {
            for (; index >= 0; index--) link = link.after;
        } else {
            for (; index < size; index++) link = link.before;
        }
        return link;
    }

    private Link<E> itemAt(int index) {
        if (index == size) throw Bounds.outsideList(index, size);
        return linkAt(index);
    }

    public int size() {
        return size;
    }

    public E get(int index) {
        return itemAt(index).item;
    }

    public E set(int index, E item) {
        Link<E> link = itemAt(index);
        E old = link.item;
        link.item = item;
        return old;
    }

    public boolean add(E item) {
        insert(item, ends);
        return true;
    }

    public void add(int index, E item) {
        insert(item, linkAt(index));
    }

    public boolean addAll(Collection<? extends E> source) {
        return addAll(size, source);
    }

    public E remove(int index) {
        return unlink(itemAt(index));
    }

    public void clear() {
        ends.before = ends;
        ends.after = ends;
        size = 0;
        modCount++;
    }

    public void addFirst(E item) {
        insert(item, ends.after);
    }

    public void addLast(E item) {
        insert(item, ends);
    }

    public E pollFirst() {
        return unlink(ends.after);
    }

    public E pollLast() {
        return unlink(ends.before);
    }

    public E peekFirst() {
        return ends.after.item;
    }

    public E peekLast() {
        return ends.before.item;
    }

    public E getFirst() {
        if (isEmpty()) throw new NoSuchElementException();
        return peekFirst();
    }

    public E getLast() {
        if (isEmpty()) throw new NoSuchElementException();
        return peekLast();
    }

    public E removeFirst() {
        if (isEmpty()) throw new NoSuchElementException();
        return pollFirst();
    }

    public E removeLast() {
        if (isEmpty()) throw new NoSuchElementException();
        return pollLast();
    }

    public LinkedList<E> reversed() {
        return new ReversedLinkedList<>(this);
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        return new Walk(linkAt(index), index);
    }

    public Iterator<E> descendingIterator() {
        ListIterator<E> it = listIterator(size);
        return new Iterator<E>() {
            public boolean hasNext() {
                return it.hasPrevious();
            }
            public E next() {
                return it.previous();
            }
            public void remove() {
                it.remove();
            }
        };
    }

    public Object clone() {
        try {
            LinkedList<E> copy = (LinkedList<E>) super.clone();
            copy.ends = new Link<>();
            copy.size = 0;
            for (E item : this) copy.insert(item, copy.ends);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    private final class Walk extends Cursor<E> {
        private Link<E> ahead;
        private Link<E> visited;

        Walk(Link<E> ahead, int index) {
            super(LinkedList.this, index);
            this.ahead = ahead;
        }

        public boolean hasNext() {
            return next < size;
        }

        public E next() {
            check();
            if (ahead == ends) throw new NoSuchElementException();
            visited = ahead;
            ahead = ahead.after;
            next++;
            return visited.item;
        }

        public E previous() {
            check();
            if (next == 0) throw new NoSuchElementException();
            ahead = ahead.before;
            visited = ahead;
            next--;
            return visited.item;
        }

        public void remove() {
            check();
            if (visited == null) throw new IllegalStateException();
            if (visited != ahead) next--;
            ahead = visited.after;
            unlink(visited);
            visited = null;
            seen++;
        }

        public void set(E item) {
            if (visited == null) throw new IllegalStateException();
            check();
            visited.item = item;
        }

        public void add(E item) {
            check();
            insert(item, ahead);
            visited = null;
            next++;
            seen++;
        }
    }
}
