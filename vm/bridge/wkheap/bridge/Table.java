package wkheap.bridge;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Function;

/** Data of the JDK's that lies outside the heap. Each look-up makes a new string or array. */
public final class Table<V> extends AbstractMap<String, V> {
    private final int number;

    private Table(int number) {
        this.number = number;
    }

    /** Null if there is none. wkheap_vm/jdk/tables.py lists the kinds. */
    public static <V> Table<V> find(String kind, String name) {
        int number = numberOf(kind, name);
        return number < 0 ? null : new Table<V>(number);
    }

    /** Whether a path lies in one of the JDK's packages. */
    public static native boolean isTheJdks(String path);
    private static native int numberOf(String kind, String name);
    private static native int size(int number);
    private static native String keyAt(int number, int index);
    private static native boolean has(int number, String key);
    private static native Object get(int number, String key);

    public int size() {
        return size(number);
    }

    public boolean containsKey(Object key) {
        return key instanceof String && has(number, (String) key);
    }

    @SuppressWarnings("unchecked")
    public V get(Object key) {
        return key instanceof String ? (V) get(number, (String) key) : null;
    }

    public Set<String> keySet() {
        return new View<String>(null) {
            public boolean contains(Object key) {
                return containsKey(key);
            }
        };
    }

    public Set<Entry<String, V>> entrySet() {
        return new View<>(key -> new SimpleImmutableEntry<>(key, get(key)));
    }

    private class View<E> extends AbstractSet<E> {
        /** Null for the keys themselves. */
        final Function<String, E> element;

        View(Function<String, E> element) {
            this.element = element;
        }

        public int size() {
            return Table.this.size();
        }

        public Iterator<E> iterator() {
            return new Iterator<E>() {
                private int next;

                public boolean hasNext() {
                    return next < size();
                }

                @SuppressWarnings("unchecked")
                public E next() {
                    if (!hasNext()) throw new NoSuchElementException();
                    String key = keyAt(number, next++);
                    return element == null ? (E) key : element.apply(key);
                }
            };
        }
    }
}
