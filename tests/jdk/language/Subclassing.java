import static java.lang.invoke.MethodHandles.identity;

import java.lang.invoke.MethodHandleProxies;
import java.util.*;
import java.util.function.IntUnaryOperator;
import java.util.stream.*;

/** Subclasses that build one inherited method on another, what streams ask of collections, and the like. */
public class Subclassing {
    static class Defaulting extends LinkedHashMap<String, Integer> {
        public Integer get(Object key) { return getOrDefault(key, 0); }
        public Integer put(String key, Integer value) { return putIfAbsent(key, value); }
        public Set<Map.Entry<String, Integer>> entrySet() {
            return keySet().stream().map(key -> Map.entry(key + "!", get(key))).collect(Collectors.toSet());
        }
    }

    static void walk() {
        StackWalker walker = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
        walker.forEach(System.out::println);
        System.out.println(walker.getCallerClass() + walker.walk(all -> all.findFirst()).get().getMethodName());
    }

    public static void main(String[] args) {
        Defaulting map = new Defaulting();
        System.out.println(map.put("a", 1) + " " + map.put("a", 2) + map.get("b") + map.replace("a", 3)
            + map.computeIfPresent("a", (key, old) -> old + 1) + map.containsValue(4) + map.values() + map.entrySet());
        Object[] copies = {new TreeMap<>(map) {}.clone(), new TreeSet<>(map.keySet()) {}.clone(),
            new ArrayDeque<>(map.values()) {}.clone(), new IdentityHashMap<>(Map.of(1, 2)) {}.clone(),
            new EnumMap<>(Map.of(Thread.State.NEW, 1)) {}.clone()};
        for (Object copy : copies) System.out.println(copy.getClass().getName() + copy);

        List<Integer> list = new ArrayList<>(List.of(3, 1, 2));
        Map<Integer, Integer> pairs = Map.of(1, 2, 3, 4);
        List<Collection<?>> all = List.of(list, list.subList(0, 2), new LinkedList<>(list), new Vector<>(list),
            new ArrayDeque<>(list), new PriorityQueue<>(list), new HashSet<>(list), new LinkedHashSet<>(list),
            new TreeSet<>(list), new HashMap<>(pairs).values(), new LinkedHashMap<>(pairs).entrySet(),
            new LinkedHashMap<>(pairs).values(), new TreeMap<>(pairs).values(), new WeakHashMap<>(pairs).keySet(),
            Collections.unmodifiableList(list), Collections.unmodifiableCollection(new LinkedHashSet<>(list)),
            Collections.synchronizedList(list), Collections.nCopies(2, 0), Collections.checkedList(list, Integer.class),
            Collections.synchronizedNavigableSet(new TreeSet<>(list)), Collections.asLifoQueue(new ArrayDeque<>(list)));
        int asked = Spliterator.ORDERED | Spliterator.DISTINCT | Spliterator.SORTED | Spliterator.SIZED;
        for (Collection<?> each : all) {
            System.out.println((each.spliterator().characteristics() & asked) + " " + (each instanceof RandomAccess)
                + each.stream().map(String::valueOf).sorted().toList());
        }
        System.out.println(BitSet.valueOf(new byte[] {5, -128}).stream().boxed().toList());
        System.out.println(new StackTraceElement("loader", "module", "1", "A", "b", "A.java", 2));
        walk();
        System.out.println(MethodHandleProxies.asInterfaceInstance(IntUnaryOperator.class, identity(int.class))
            .andThen(x -> x + 1).applyAsInt(4));
        List<Runtime.Version> versions = new ArrayList<>();
        for (String text : "17 17.0.2 9-ea+4 9-12 9+-x 9-ea-y 9+3-z 9 9.0 9+ 9-ea+-x x".split(" ")) {
            try {
                versions.add(Runtime.Version.parse(text));
            } catch (IllegalArgumentException e) {
                System.out.println("refused " + text);
            }
        }
        System.out.println(new TreeSet<>(versions) + " " + (Runtime.version().feature() >= 17));
        System.out.println(new AbstractSequentialList<Integer>() {
            public int size() { return list.size(); }
            public ListIterator<Integer> listIterator(int index) { return list.listIterator(index); }
        }.subList(1, 3));
    }
}
