package java.util;

import wkheap.Bounds;

public class Collections implements EmptyCollections {
    private Collections() {}

    static <T> void overwrite(List<T> list, Object[] items) {
        ListIterator<T> it = list.listIterator();
        for (Object item : items) {
            it.next();
            it.set((T) item);
        }
    }

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return binarySearch((List<T>) list, key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        int from = 0;
        int to = list.size();
        while (from < to) {
            int middle = from + to - 1 >>> 1;
            int side = MergeSort.compare(order, list.get(middle), key);
            if (side == 0) return middle;
            if (side < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> items = (List<Object>) list;
        Object held = items.get(i);
        items.set(i, items.get(j));
        items.set(j, held);
    }

    public static void reverse(List<?> list) {
        for (int i = 0, j = list.size() - 1; i < j; i++, j--) swap(list, i, j);
    }

    public static void shuffle(List<?> list) {
        shuffle(list, new Random());
    }

    public static void shuffle(List<?> list, Random random) {
        for (int i = list.size() - 1; i > 0; i--) swap(list, i, random.nextInt(i + 1));
    }

    public static void rotate(List<?> list, int distance) {
        int size = list.size();
        if (size == 0) return;
        int cut = Math.floorMod(distance, size);
        reverse(list);
        reverse(list.subList(0, cut));
        reverse(list.subList(cut, size));
    }

    public static <T> void fill(List<? super T> list, T item) {
        for (ListIterator<? super T> it = list.listIterator(); it.hasNext(); it.set(item)) it.next();
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        overwrite(target, source.toArray());
    }

    public static <T> boolean replaceAll(List<T> list, T from, T to) {
        boolean changed = false;
        for (ListIterator<T> it = list.listIterator(); it.hasNext();) {
            if (!Objects.equals(from, it.next())) continue;
            it.set(to);
            changed = true;
        }
        return changed;
    }

    private static <T> T extreme(Collection<? extends T> items, Comparator<? super T> order, int sign) {
        Iterator<? extends T> it = items.iterator();
        T best = it.next();
        while (it.hasNext()) {
            T item = it.next();
            if (Integer.signum(MergeSort.compare(order, item, best)) == sign) best = item;
        }
        return best;
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> items) {
        return extreme(items, null, -1);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> items) {
        return extreme(items, null, 1);
    }

    public static <T> T min(Collection<? extends T> items, Comparator<? super T> order) {
        return extreme(items, order, -1);
    }

    public static <T> T max(Collection<? extends T> items, Comparator<? super T> order) {
        return extreme(items, order, 1);
    }

    public static int frequency(Collection<?> items, Object wanted) {
        int count = 0;
        for (Object item : items) {
            if (Objects.equals(wanted, item)) count++;
        }
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        for (Object item : b) {
            if (a.contains(item)) return false;
        }
        return true;
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> target, T... items) {
        boolean changed = false;
        for (T item : items) changed |= target.add(item);
        return changed;
    }

    public static <T> Comparator<T> reverseOrder() {
        return reverseOrder(null);
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return (a, b) -> MergeSort.compare(order, b, a);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> items) {
        return new Unmodifiable.View<>(items);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        return list instanceof RandomAccess ? new Unmodifiable.IndexedView<>(list) : new Unmodifiable.ListView<>(list);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
        return new Unmodifiable.SetView<>(set);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        return new Unmodifiable.MapView<>(map);
    }

    public static <T> SequencedCollection<T> unmodifiableSequencedCollection(SequencedCollection<? extends T> items) {
        return new UnmodifiableSequenced.View<>(items);
    }

    public static <T> SequencedSet<T> unmodifiableSequencedSet(SequencedSet<? extends T> set) {
        return new UnmodifiableSequenced.SetView<>(set);
    }

    public static <K, V> SequencedMap<K, V> unmodifiableSequencedMap(SequencedMap<? extends K, ? extends V> map) {
        return new UnmodifiableSequenced.MapView<>(map);
    }

    public static <T> Collection<T> synchronizedCollection(Collection<T> items) {
        return new Locked.View<>(items, null);
    }

    public static <T> List<T> synchronizedList(List<T> list) {
        return Locked.listView(list, null);
    }

    public static <T> Set<T> synchronizedSet(Set<T> set) {
        return new Locked.SetView<>(set, null);
    }

    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) {
        return new Locked.MapView<>(map);
    }

    public static <T> List<T> emptyList() {
        return EMPTY_LIST;
    }

    public static <T> Set<T> emptySet() {
        return EMPTY_SET;
    }

    public static <K, V> Map<K, V> emptyMap() {
        return EMPTY_MAP;
    }

    public static <T> Iterator<T> emptyIterator() {
        return Collections.<T>emptyList().iterator();
    }

    public static <T> Enumeration<T> emptyEnumeration() {
        return enumeration(Collections.<T>emptyList());
    }

    public static <T> List<T> singletonList(T item) {
        return nCopies(1, item);
    }

    public static <T> Set<T> singleton(T item) {
        Set<T> set = new HashSet<>(2);
        set.add(item);
        return unmodifiableSet(set);
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map<K, V> map = new HashMap<>(2);
        map.put(key, value);
        return unmodifiableMap(map);
    }

    public static <T> List<T> nCopies(int count, T item) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        class Copies extends AbstractList<T> implements RandomAccess {
            public int size() {
                return count;
            }
            public T get(int index) {
                if (index < 0 || index >= count) throw Bounds.outsideList(index, count);
                return item;
            }
        }
        return new Copies();
    }

    public static <T> Enumeration<T> enumeration(Collection<T> items) {
        Iterator<T> it = items.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() {
                return it.hasNext();
            }
            public T nextElement() {
                return it.next();
            }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> items) {
        ArrayList<T> list = new ArrayList<>();
        while (items.hasMoreElements()) list.add(items.nextElement());
        return list;
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> backing) {
        if (!backing.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return new Maps.Keys<E>(backing) {
            public boolean add(E item) {
                return backing.put(item, Boolean.TRUE) == null;
            }
        };
    }

    public static <E> SequencedSet<E> newSequencedSetFromMap(SequencedMap<E, Boolean> backing) {
        if (!backing.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return new Sequenced.Members<>(backing, Boolean.TRUE, null);
    }
}
