package java.lang;

import java.util.Objects;
import java.util.function.Supplier;

/** Each thread keeps its values in a short list, until it calls remove() or is itself collected. */
public class ThreadLocal<T> {
    static final class Slot {
        ThreadLocal<?> key;
        Object value;
        Slot next;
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

    private Slot find() {
        Slot slot = Thread.currentThread().locals;
        while (slot != null && slot.key != this) slot = slot.next;
        return slot;
    }

    private void store(T value) {
        Slot slot = find();
        if (slot == null) {
            Thread thread = Thread.currentThread();
            slot = new Slot();
            slot.key = this;
            slot.next = thread.locals;
            thread.locals = slot;
        }
        slot.value = value;
    }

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
        Thread thread = Thread.currentThread();
        Slot before = null;
        for (Slot slot = thread.locals; slot != null; before = slot, slot = slot.next) {
            if (slot.key != this) continue;
            if (before == null) {
                thread.locals = slot.next;
            } else {
                before.next = slot.next;
            }
            return;
        }
    }
}
