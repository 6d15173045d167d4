package java.lang;

import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Supplier;

/** Java 25's. A value's innermost binding is thread-local, and the outer ones wait on the stack. */
public final class ScopedValue<T> {
    private final ThreadLocal<Carrier> binding = new ThreadLocal<>();

    public interface CallableOp<T, X extends Throwable> {
        T call() throws X;
    }

    public static final class Carrier {
        private final ScopedValue<?> key;
        private final Object value;
        private final Carrier earlier;

        private Carrier(ScopedValue<?> key, Object value, Carrier earlier) {
            this.key = Objects.requireNonNull(key);
            this.value = value;
            this.earlier = earlier;
        }

        public <T> Carrier where(ScopedValue<T> key, T value) {
            return new Carrier(key, value, this);
        }

        public <T> T get(ScopedValue<T> wanted) {
            if (Objects.requireNonNull(wanted) == key) return (T) value;
            if (earlier == null) throw new NoSuchElementException("No mapping present");
            return earlier.get(wanted);
        }

        public <R, X extends Throwable> R call(CallableOp<? extends R, X> operation) throws X {
            Objects.requireNonNull(operation);
            return earlier == null ? bound(operation) : earlier.<R, X>call(() -> bound(operation));
        }

        public void run(Runnable operation) {
            Objects.requireNonNull(operation);
            call(() -> {
                operation.run();
                return null;
            });
        }

        private <R, X extends Throwable> R bound(CallableOp<R, X> operation) throws X {
            Carrier outer = key.binding.get();
            key.binding.set(this);
            try {
                return operation.call();
            } finally {
                key.binding.set(outer);
            }
        }
    }

    private ScopedValue() {}

    public static <T> ScopedValue<T> newInstance() {
        return new ScopedValue<>();
    }

    public static <T> Carrier where(ScopedValue<T> key, T value) {
        return new Carrier(key, value, null);
    }

    public boolean isBound() {
        return binding.get() != null;
    }

    public T get() {
        return orElseThrow(() -> new NoSuchElementException("ScopedValue not bound"));
    }

    public T orElse(T other) {
        Objects.requireNonNull(other);
        return isBound() ? get() : other;
    }

    public <X extends Throwable> T orElseThrow(Supplier<? extends X> failure) throws X {
        Objects.requireNonNull(failure);
        Carrier found = binding.get();
        if (found == null) throw failure.get();
        return (T) found.value;
    }
}
