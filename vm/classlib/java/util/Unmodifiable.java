package java.util;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Read-only views. They also serve as List.of, Set.of and Map.of, over a private copy. */
final class Unmodifiable {
    private Unmodifiable() {}

    static <E> List<E> listOf(Object[] items) {
        for (Object item : items) Objects.requireNonNull(item);
        return new NullFreeList<>(new ArrayView<>((E[]) items));
    }

    static <E> Set<E> setOf(Object[] items) {
        Set<E> set = new LinkedHashSet<>(items.length);
        for (Object item : items) {
            if (!set.add((E) Objects.requireNonNull(item)))
                throw new IllegalArgumentException("duplicate element: " + item);
        }
        return new SetView<E>(set) {
            public boolean contains(Object item) {
                return source.contains(Objects.requireNonNull(item));
            }
        };
    }

    static <K, V> Map<K, V> mapOf(Object... pairs) {
        Map<K, V> map = new LinkedHashMap<>(pairs.length);
        for (int i = 0; i < pairs.length; i += 2) {
            if (map.put((K) Objects.requireNonNull(pairs[i]), (V) Objects.requireNonNull(pairs[i + 1]))
                    != null) {
                throw new IllegalArgumentException("duplicate key: " + pairs[i]);
            }
        }
        return new MapView<K, V>(map) {
            public V get(Object key) {
                return super.get(Objects.requireNonNull(key));
            }

            public boolean containsKey(Object key) {
                return super.containsKey(Objects.requireNonNull(key));
            }

            public boolean containsValue(Object value) {
                return super.containsValue(Objects.requireNonNull(value));
            }

            public Set<K> keySet() {
                return new SetView<K>(super.keySet()) {
                    public boolean contains(Object key) {
                        return containsKey(key);
                    }
                };
            }
        };
    }

    /** It refuses even to look for null. */
    private static final class NullFreeList<E> extends ListView<E> implements RandomAccess {
        NullFreeList(List<? extends E> source) {
            super(source);
        }

        public boolean contains(Object item) {
            return indexOf(item) >= 0;
        }

        public int indexOf(Object item) {
            return super.indexOf(Objects.requireNonNull(item));
        }

        public int lastIndexOf(Object item) {
            return super.lastIndexOf(Objects.requireNonNull(item));
        }

        public List<E> subList(int from, int to) {
            return new NullFreeList<>(source.subList(from, to));
        }

        public List<E> reversed() {
            return new NullFreeList<>(source.reversed());
        }

        public E removeFirst() {
            throw new UnsupportedOperationException();
        }

        public E removeLast() {
            throw new UnsupportedOperationException();
        }
    }

    static class View<E> extends AbstractCollection<E> {
        final Collection<? extends E> source;

        View(Collection<? extends E> source) {
            this.source = Objects.requireNonNull(source);
        }

        E expose(E item) {
            return item;
        }

        public int size() {
            return source.size();
        }

        public boolean contains(Object item) {
            return source.contains(item);
        }

        public Iterator<E> iterator() {
            Iterator<? extends E> it = source.iterator();
            return new Iterator<E>() {
                public boolean hasNext() {
                    return it.hasNext();
                }
                public E next() {
                    return expose(it.next());
                }
            };
        }

        public boolean remove(Object item) {
            throw new UnsupportedOperationException();
        }

        public boolean removeIf(Predicate<? super E> unwanted) {
            throw new UnsupportedOperationException();
        }

        public void clear() {
            throw new UnsupportedOperationException();
        }

        public boolean addAll(Collection<? extends E> items) {
            throw new UnsupportedOperationException();
        }

        public boolean removeAll(Collection<?> items) {
            throw new UnsupportedOperationException();
        }

        public boolean retainAll(Collection<?> items) {
            throw new UnsupportedOperationException();
        }
    }

    static class SetView<E> extends View<E> implements Set<E> {
        SetView(Set<? extends E> source) {
            super(source);
        }

        public boolean equals(Object other) {
            return other == this || source.equals(other);
        }

        public int hashCode() {
            return source.hashCode();
        }
    }

    static class ListView<E> extends AbstractList<E> {
        final List<? extends E> source;

        ListView(List<? extends E> source) {
            this.source = Objects.requireNonNull(source);
        }

        public int size() {
            return source.size();
        }

        public E get(int index) {
            return source.get(index);
        }

        public Iterator<E> iterator() {
            return new View<E>(source).iterator();
        }

        public boolean remove(Object item) {
            throw new UnsupportedOperationException();
        }

        public boolean removeIf(Predicate<? super E> unwanted) {
            throw new UnsupportedOperationException();
        }

        public boolean addAll(Collection<? extends E> items) {
            throw new UnsupportedOperationException();
        }

        public boolean removeAll(Collection<?> items) {
            throw new UnsupportedOperationException();
        }

        public boolean retainAll(Collection<?> items) {
            throw new UnsupportedOperationException();
        }

        public boolean addAll(int index, Collection<? extends E> items) {
            throw new UnsupportedOperationException();
        }

        public void replaceAll(UnaryOperator<E> change) {
            throw new UnsupportedOperationException();
        }

        public List<E> subList(int from, int to) {
            return Collections.unmodifiableList(source.subList(from, to));
        }

        public void sort(Comparator<? super E> order) {
            throw new UnsupportedOperationException();
        }

        public void clear() {
            throw new UnsupportedOperationException();
        }
    }

    static final class IndexedView<E> extends ListView<E> implements RandomAccess {
        IndexedView(List<? extends E> source) {
            super(source);
        }
    }

    static class MapView<K, V> extends AbstractMap<K, V> {
        final Map<K, V> source;

        MapView(Map<? extends K, ? extends V> source) {
            this.source = (Map<K, V>) Objects.requireNonNull(source);
        }

        public int size() {
            return source.size();
        }

        public boolean containsKey(Object key) {
            return source.containsKey(key);
        }

        public V get(Object key) {
            return source.get(key);
        }

        public V remove(Object key) {
            throw new UnsupportedOperationException();
        }

        public V putIfAbsent(K key, V value) {
            throw new UnsupportedOperationException();
        }

        public boolean remove(Object key, Object value) {
            throw new UnsupportedOperationException();
        }

        public V replace(K key, V value) {
            throw new UnsupportedOperationException();
        }

        public boolean replace(K key, V expected, V value) {
            throw new UnsupportedOperationException();
        }

        public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
            throw new UnsupportedOperationException();
        }

        public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
            throw new UnsupportedOperationException();
        }

        public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
            throw new UnsupportedOperationException();
        }

        public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> join) {
            throw new UnsupportedOperationException();
        }

        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
            throw new UnsupportedOperationException();
        }

        public void putAll(Map<? extends K, ? extends V> other) {
            throw new UnsupportedOperationException();
        }

        public Set<K> keySet() {
            return new SetView<>(source.keySet());
        }

        public Collection<V> values() {
            return new View<>(source.values());
        }

        public Set<Entry<K, V>> entrySet() {
            return new SetView<Entry<K, V>>(source.entrySet()) {
                Entry<K, V> expose(Entry<K, V> entry) {
                    return new SimpleImmutableEntry<>(entry);
                }
            };
        }
    }
}
