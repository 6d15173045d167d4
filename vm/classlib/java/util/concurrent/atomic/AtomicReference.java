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

    public final synchronized V compareAndExchange(V expected, V next) {
        V old = value;
        if (old == expected) value = next;
        return old;
    }

    public final V compareAndExchangeAcquire(V expected, V next) {
        return compareAndExchange(expected, next);
    }

    public final V compareAndExchangeRelease(V expected, V next) {
        return compareAndExchange(expected, next);
    }

    public final boolean weakCompareAndSet(V expected, V next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetPlain(V expected, V next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetVolatile(V expected, V next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetAcquire(V expected, V next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetRelease(V expected, V next) {
        return compareAndSet(expected, next);
    }

    public final V getPlain() {
        return value;
    }

    public final V getOpaque() {
        return value;
    }

    public final V getAcquire() {
        return value;
    }

    public final void setPlain(V next) {
        set(next);
    }

    public final void setOpaque(V next) {
        set(next);
    }

    public final void setRelease(V next) {
        set(next);
    }
}
