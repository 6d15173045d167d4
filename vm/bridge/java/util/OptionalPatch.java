package java.util;

import java.util.stream.Stream;

final class OptionalPatch {
    public static <T> Stream<T> stream(Optional<T> self) {
        return Stream.ofNullable(self.orElse(null));
    }
}
