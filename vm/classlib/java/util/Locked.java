package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** What Collections.synchronizedList and its kin return. A view shares the lock of what it came from. */
final class Locked {
    private Locked() {}

    static <E> List<E> listView(List<E> list, Object lock) {
        return list instanceof RandomAccess ? new IndexedView<>(list, lock) : new ListView<>(list, lock);
    }

    static class View<E> implements Collection<E> {
        final Collection<E> source;

        final Object lock;

        View(Collection<E> source, Object lock) {
            this.source = Objects.requireNonNull(source);
            this.lock = lock == null ? this : lock;
        }

        public int size() {
            synchronized (lock) {
                return source.size();
            }
        }

        public boolean isEmpty() {
            synchronized (lock) {
                return source.isEmpty();
            }
        }

        public boolean contains(Object item) {
            synchronized (lock) {
                return source.contains(item);
            }
        }

        public Iterator<E> iterator() {
            synchronized (lock) {
                return source.iterator();
            }
        }

        public Object[] toArray() {
            synchronized (lock) {
                return source.toArray();
            }
        }

        public <T> T[] toArray(T[] target) {
            synchronized (lock) {
                return source.toArray(target);
            }
        }

        public boolean add(E item) {
            synchronized (lock) {
                return source.add(item);
            }
        }

        public boolean remove(Object item) {
            synchronized (lock) {
                return source.remove(item);
            }
        }

        public boolean containsAll(Collection<?> items) {
            synchronized (lock) {
                return source.containsAll(items);
            }
        }

        public boolean addAll(Collection<? extends E> items) {
            synchronized (lock) {
                return source.addAll(items);
            }
        }

        public boolean removeAll(Collection<?> items) {
            synchronized (lock) {
                return source.removeAll(items);
            }
        }

        public boolean retainAll(Collection<?> items) {
            synchronized (lock) {
                return source.retainAll(items);
            }
        }

        public boolean removeIf(Predicate<? super E> unwanted) {
            synchronized (lock) {
                return source.removeIf(unwanted);
            }
        }

        public void forEach(Consumer<? super E> action) {
            synchronized (lock) {
                source.forEach(action);
            }
        }

        public void clear() {
            synchronized (lock) {
                source.clear();
            }
        }

        public String toString() {
            synchronized (lock) {
                return source.toString();
            }
        }
    }

    static final class SetView<E> extends View<E> implements Set<E> {
        SetView(Set<E> source, Object lock) {
            super(source, lock);
        }

        public boolean equals(Object other) {
            synchronized (lock) {
                return source.equals(other);
            }
        }

        public int hashCode() {
            synchronized (lock) {
                return source.hashCode();
            }
        }
    }

    private static final class IndexedView<E> extends ListView<E> implements RandomAccess {
        IndexedView(List<E> list, Object lock) {
            super(list, lock);
        }
    }

    static class ListView<E> extends View<E> implements List<E> {
        private final List<E> list;

        ListView(List<E> list, Object lock) {
            super(list, lock);
            this.list = list;
        }

        public E get(int index) {
            synchronized (lock) {
                return list.get(index);
            }
        }

        public E set(int index, E item) {
            synchronized (lock) {
                return list.set(index, item);
            }
        }

        public void add(int index, E item) {
            synchronized (lock) {
                list.add(index, item);
            }
        }

        public E remove(int index) {
            synchronized (lock) {
                return list.remove(index);
            }
        }

        public boolean addAll(int index, Collection<? extends E> items) {
            synchronized (lock) {
                return list.addAll(index, items);
            }
        }

        public int indexOf(Object item) {
            synchronized (lock) {
                return list.indexOf(item);
            }
        }

        public int lastIndexOf(Object item) {
            synchronized (lock) {
                return list.lastIndexOf(item);
            }
        }

        public ListIterator<E> listIterator() {
            synchronized (lock) {
                return list.listIterator();
            }
        }

        public ListIterator<E> listIterator(int index) {
            synchronized (lock) {
                return list.listIterator(index);
            }
        }

        public void replaceAll(UnaryOperator<E> change) {
            synchronized (lock) {
                list.replaceAll(change);
            }
        }

        public void sort(Comparator<? super E> order) {
            synchronized (lock) {
                list.sort(order);
            }
        }

        public boolean equals(Object other) {
            synchronized (lock) {
                return list.equals(other);
            }
        }

        public int hashCode() {
            synchronized (lock) {
                return list.hashCode();
            }
        }

        public List<E> subList(int from, int to) {
            synchronized (lock) {
                return listView(list.subList(from, to), lock);
            }
        }
    }

    static final class MapView<K, V> implements Map<K, V> {
        private final Map<K, V> source;

        MapView(Map<K, V> source) {
            this.source = Objects.requireNonNull(source);
        }

        public synchronized int size() {
            return source.size();
        }

        public synchronized boolean isEmpty() {
            return source.isEmpty();
        }

        public synchronized boolean containsKey(Object key) {
            return source.containsKey(key);
        }

        public synchronized boolean containsValue(Object value) {
            return source.containsValue(value);
        }

        public synchronized V get(Object key) {
            return source.get(key);
        }

        public synchronized V getOrDefault(Object key, V otherwise) {
            return source.getOrDefault(key, otherwise);
        }

        public synchronized V put(K key, V value) {
            return source.put(key, value);
        }

        public synchronized V remove(Object key) {
            return source.remove(key);
        }

        public synchronized void clear() {
            source.clear();
        }

        public synchronized V putIfAbsent(K key, V value) {
            return source.putIfAbsent(key, value);
        }

        public synchronized boolean remove(Object key, Object value) {
            return source.remove(key, value);
        }

        public synchronized V replace(K key, V value) {
            return source.replace(key, value);
        }

        public synchronized boolean replace(K key, V expected, V value) {
            return source.replace(key, expected, value);
        }

        public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
            return source.computeIfAbsent(key, make);
        }

        public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
            return source.computeIfPresent(key, change);
        }

        public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
            return source.compute(key, change);
        }

        public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> join) {
            return source.merge(key, value, join);
        }

        public synchronized void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
            source.replaceAll(change);
        }

        public synchronized void putAll(Map<? extends K, ? extends V> other) {
            source.putAll(other);
        }

        public synchronized void forEach(BiConsumer<? super K, ? super V> action) {
            source.forEach(action);
        }

        public synchronized boolean equals(Object other) {
            return source.equals(other);
        }

        public synchronized int hashCode() {
            return source.hashCode();
        }

        public synchronized String toString() {
            return source.toString();
        }

        public Set<K> keySet() {
            return new SetView<>(source.keySet(), this);
        }

        public Collection<V> values() {
            return new View<>(source.values(), this);
        }

        public Set<Entry<K, V>> entrySet() {
            return new SetView<>(source.entrySet(), this);
        }
    }
}
