package java.util.concurrent.atomic;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** Atomic by its monitor, which costs little in this VM. */
public class AtomicLong extends Number {
    private volatile long value;

    public AtomicLong() {}

    public AtomicLong(long value) {
        this.value = value;
    }

    public final long get() {
        return value;
    }

    public final synchronized void set(long next) {
        value = next;
    }

    public final void lazySet(long next) {
        set(next);
    }

    public final synchronized long getAndSet(long next) {
        long old = value;
        value = next;
        return old;
    }

    public final synchronized boolean compareAndSet(long expected, long next) {
        if (value != expected) return false;
        value = next;
        return true;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public final long getAndUpdate(LongUnaryOperator change) {
        long old = value;
        while (!compareAndSet(old, change.applyAsLong(old))) old = value;
        return old;
    }

    public final long updateAndGet(LongUnaryOperator change) {
        while (true) {
            long old = value;
            long next = change.applyAsLong(old);
            if (compareAndSet(old, next)) return next;
        }
    }

    public final long getAndAccumulate(long operand, LongBinaryOperator join) {
        return getAndUpdate(old -> join.applyAsLong(old, operand));
    }

    public final long accumulateAndGet(long operand, LongBinaryOperator join) {
        return updateAndGet(old -> join.applyAsLong(old, operand));
    }

    public final synchronized long addAndGet(long step) {
        return value += step;
    }

    public final long getAndAdd(long step) {
        return addAndGet(step) - step;
    }

    public final long incrementAndGet() {
        return addAndGet(1);
    }

    public final long decrementAndGet() {
        return addAndGet(-1);
    }

    public final long getAndIncrement() {
        return getAndAdd(1);
    }

    public final long getAndDecrement() {
        return getAndAdd(-1);
    }

    public int intValue() {
        return (int) value;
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

    public final synchronized long compareAndExchange(long expected, long next) {
        long old = value;
        if (old == expected) value = next;
        return old;
    }

    public final long compareAndExchangeAcquire(long expected, long next) {
        return compareAndExchange(expected, next);
    }

    public final long compareAndExchangeRelease(long expected, long next) {
        return compareAndExchange(expected, next);
    }

    public final boolean weakCompareAndSet(long expected, long next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetPlain(long expected, long next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetVolatile(long expected, long next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetAcquire(long expected, long next) {
        return compareAndSet(expected, next);
    }

    public final boolean weakCompareAndSetRelease(long expected, long next) {
        return compareAndSet(expected, next);
    }

    public final long getPlain() {
        return value;
    }

    public final long getOpaque() {
        return value;
    }

    public final long getAcquire() {
        return value;
    }

    public final void setPlain(long next) {
        set(next);
    }

    public final void setOpaque(long next) {
        set(next);
    }

    public final void setRelease(long next) {
        set(next);
    }
}
