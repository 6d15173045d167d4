package java.util.function;

import java.util.Objects;

public interface BiPredicate<T, U> {
    boolean test(T a, U b);

    default BiPredicate<T, U> and(BiPredicate<? super T, ? super U> other) {
        Objects.requireNonNull(other);
        return (a, b) -> test(a, b) && other.test(a, b);
    }

    default BiPredicate<T, U> or(BiPredicate<? super T, ? super U> other) {
        Objects.requireNonNull(other);
        return (a, b) -> test(a, b) || other.test(a, b);
    }

    default BiPredicate<T, U> negate() {
        return (a, b) -> !test(a, b);
    }
}
