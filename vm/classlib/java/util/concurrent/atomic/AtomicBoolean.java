package java.util.concurrent.atomic;

import java.io.Serializable;

/** Atomic by its monitor, which costs little in this VM. */
public class AtomicBoolean implements Serializable {
    private volatile boolean value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean value) {
        this.value = value;
    }

    public final boolean get() {
        return value;
    }

    public final synchronized void set(boolean next) {
        value = next;
    }

    public final void lazySet(boolean next) {
        set(next);
    }

    public final synchronized boolean getAndSet(boolean next) {
        boolean old = value;
        value = next;
        return old;
    }

    public final synchronized boolean compareAndSet(boolean expected, boolean next) {
        if (value != expected) return false;
        value = next;
        return true;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public final synchronized boolean compareAndExchange(boolean expected, boolean next) {
        boolean old = value;
        if (old == expected) value = next;
        return old;
    }

    public final boolean compareAndExchangeAcquire(boolean expected, boolean next) {
        return compareAndExchange(expected, next);
    }

    public final boolean compareAndExchangeRelease(boolean expected, boolean next) {
        return compareAndExchange(expected, next);
    }

    public boolean weakCompareAndSet(boolean expected, boolean next) {
        return compareAndSet(expected, next);
    }

    public boolean weakCompareAndSetPlain(boolean expected, boolean next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetVolatile(boolean expected, boolean next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetAcquire(boolean expected, boolean next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetRelease(boolean expected, boolean next) {
        return compareAndSet(expected, next);
    }

    public final boolean getPlain() {
        return value;
    }

    public final boolean getOpaque() {
        return value;
    }

    public final boolean getAcquire() {
        return value;
    }

    public final void setPlain(boolean next) {
        set(next);
    }

    public final void setOpaque(boolean next) {
        set(next);
    }

    public final void setRelease(boolean next) {
        set(next);
    }
}
