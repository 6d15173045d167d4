import java.lang.annotation.*;
import java.util.List;

/** It has each attribute that only reflection reads. */
sealed interface Marked permits Marked.Pair {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Mark {
        long[] numbers() default {1, 2};
        Class<?> type() default void.class;
        Target inner() default @Target(ElementType.TYPE);
        String text() default "text";
    }

    @Mark(numbers = 3, type = int[].class)
    record Pair<T extends Number>(@Mark(text = "first") List<T> first, char second) implements Marked {
        Object local(@Mark int count) throws Exception {
            return new Object() {};
        }
    }
}
