package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** Atomic by its monitor, which costs little in this VM. */
public class AtomicReference<V> implements Serializable {
    private volatile V value;

    public AtomicReference() {}

    public AtomicReference(V value) {
        this.value = value;
    }

    public final V get() {
        return value;
    }

    public final synchronized void set(V next) {
        value = next;
    }

    public final void lazySet(V next) {
        set(next);
    }

    public final synchronized V getAndSet(V next) {
        V old = value;
        value = next;
        return old;
    }

    public final synchronized boolean compareAndSet(V expected, V next) {
        if (value != expected) return false;
        value = next;
        return true;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public final V getAndUpdate(UnaryOperator<V> change) {
        V old = value;
        while (!compareAndSet(old, change.apply(old))) old = value;
        return old;
    }

    public final V updateAndGet(UnaryOperator<V> change) {
        while (true) {
            V old = value;
            V next = change.apply(old);
            if (compareAndSet(old, next)) return next;
        }
    }

    public final V getAndAccumulate(V operand, BinaryOperator<V> join) {
        return getAndUpdate(old -> join.apply(old, operand));
    }

    public final V accumulateAndGet(V operand, BinaryOperator<V> join) {
        return updateAndGet(old -> join.apply(old, operand));
    }
}
