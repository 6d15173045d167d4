package java.util.concurrent;

import java.util.Spliterator;
import java.util.Spliterators;

final class CopyOnWriteArrayListPatch {
    static Object[] getArray(CopyOnWriteArrayList<?> self) {
        return self.toArray();
    }

    public static Spliterator<?> spliterator(CopyOnWriteArrayList<?> self) {
        return Spliterators.spliterator(self.toArray(), Spliterator.IMMUTABLE | Spliterator.ORDERED);
    }
}
