package java.lang;

import wkheap.ThreadExtras;

public class InheritableThreadLocal<T> extends ThreadLocal<T> {
    public InheritableThreadLocal() {}

    protected T childValue(T parentValue) {
        return parentValue;
    }

    void stored(Thread thread) {
        ThreadExtras.of(thread).bequeaths = true;
    }

    static void bequeath(Thread parent, Thread child) {
        for (Slot slot = parent.locals; slot != null; slot = slot.next) {
            ThreadLocal<?> key = slot.get();
            if (!(key instanceof InheritableThreadLocal)) continue;
            Slot copy = new Slot(key);
            copy.value = ((InheritableThreadLocal<Object>) key).childValue(slot.value);
            copy.next = child.locals;
            child.locals = copy;
            key.stored(child);
        }
    }
}
