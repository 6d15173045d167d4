package java.util;

public class Stack<E> extends Vector<E> {
    public Stack() {}

    public E push(E item) {
        addElement(item);
        return item;
    }

    public synchronized E pop() {
        E top = peek();
        removeElementAt(elementCount - 1);
        return top;
    }

    public synchronized E peek() {
        if (elementCount == 0) throw new EmptyStackException();
        return (E) elementData[elementCount - 1];
    }

    public boolean empty() {
        return elementCount == 0;
    }

    public synchronized int search(Object item) {
        int index = lastIndexOf(item);
        return index < 0 ? -1 : elementCount - index;
    }
}
