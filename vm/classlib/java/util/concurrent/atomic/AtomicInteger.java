package java.util.concurrent.atomic;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Atomic by its monitor, which costs little in this VM. */
public class AtomicInteger extends Number {
    private volatile int value;

    public AtomicInteger() {}

    public AtomicInteger(int value) {
        this.value = value;
    }

    public final int get() {
        return value;
    }

    public final synchronized void set(int next) {
        value = next;
    }

    public final void lazySet(int next) {
        set(next);
    }

    public final synchronized int getAndSet(int next) {
        int old = value;
        value = next;
        return old;
    }

    public final synchronized boolean compareAndSet(int expected, int next) {
        if (value != expected) return false;
        value = next;
        return true;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public final int getAndUpdate(IntUnaryOperator change) {
        int old = value;
        while (!compareAndSet(old, change.applyAsInt(old))) old = value;
        return old;
    }

    public final int updateAndGet(IntUnaryOperator change) {
        while (true) {
            int old = value;
            int next = change.applyAsInt(old);
            if (compareAndSet(old, next)) return next;
        }
    }

    public final int getAndAccumulate(int operand, IntBinaryOperator join) {
        return getAndUpdate(old -> join.applyAsInt(old, operand));
    }

    public final int accumulateAndGet(int operand, IntBinaryOperator join) {
        return updateAndGet(old -> join.applyAsInt(old, operand));
    }

    public final synchronized int addAndGet(int step) {
        return value += step;
    }

    public final int getAndAdd(int step) {
        return addAndGet(step) - step;
    }

    public final int incrementAndGet() {
        return addAndGet(1);
    }

    public final int decrementAndGet() {
        return addAndGet(-1);
    }

    public final int getAndIncrement() {
        return getAndAdd(1);
    }

    public final int getAndDecrement() {
        return getAndAdd(-1);
    }

    public int intValue() {
        return value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public final synchronized int compareAndExchange(int expected, int next) {
        int old = value;
        if (old == expected) value = next;
        return old;
    }

    public final int compareAndExchangeAcquire(int expected, int next) {
        return compareAndExchange(expected, next);
    }

    public final int compareAndExchangeRelease(int expected, int next) {
        return compareAndExchange(expected, next);
    }

    public final boolean weakCompareAndSet(int expected, int next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetPlain(int expected, int next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetVolatile(int expected, int next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetAcquire(int expected, int next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetRelease(int expected, int next) {
        return compareAndSet(expected, next);
    }

    public final int getPlain() {
        return value;
    }

    public final int getOpaque() {
        return value;
    }

    public final int getAcquire() {
        return value;
    }

    public final void setPlain(int next) {
        set(next);
    }

    public final void setOpaque(int next) {
        set(next);
    }

    public final void setRelease(int next) {
        set(next);
    }
}
