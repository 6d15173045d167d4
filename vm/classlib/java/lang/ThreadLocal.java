package java.lang;

import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.Supplier;

/** Each thread keeps its values in a short list, whose keys are weak. */
public class ThreadLocal<T> {
    static final class Slot extends WeakReference<ThreadLocal<?>> {
        Object value;
        Slot next;

        Slot(ThreadLocal<?> key) {
            super(key);
        }
    }

    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        Objects.requireNonNull(supplier);
        return new ThreadLocal<S>() {
            protected S initialValue() {
                return supplier.get();
            }
        };
    }

    protected T initialValue() {
        return null;
    }

    /** Drops the slots that it passes whose keys are gone. A new key passes them all. */
    private Slot find() {
        Thread thread = Thread.currentThread();
        Slot before = null;
        for (Slot slot = thread.locals; slot != null; slot = slot.next) {
            ThreadLocal<?> key = slot.get();
            if (key == this) return slot;
            if (key != null) {
                before = slot;
            } else if (before == null) {
                thread.locals = slot.next;
            } else {
                before.next = slot.next;
            }
        }
        return null;
    }

    private void store(T value) {
        Slot slot = find();
        if (slot == null) {
            Thread thread = Thread.currentThread();
            slot = new Slot(this);
            slot.next = thread.locals;
            thread.locals = slot;
            stored(thread);
        }
        slot.value = value;
    }

    /** The thread has its first value of this. */
    void stored(Thread thread) {}

    public T get() {
        Slot slot = find();
        if (slot != null) return (T) slot.value;
        T value = initialValue();
        store(value);
        return value;
    }

    public void set(T value) {
        store(value);
    }

    public void remove() {
        Slot slot = find();
        if (slot == null) return;
        slot.clear();
        find();
    }
}
