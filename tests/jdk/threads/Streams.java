import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.concurrent.*;
import java.util.random.*;
import java.util.stream.*;

public class Streams {
    static final List<String> WORDS = List.of("pear", "fig", "apple", "plum", "fig", "cherry", "date");

    static void collected(Collector<? super String, ?, ?> collector) {
        Cases.show("collected", () -> WORDS.stream().collect(collector));
        Cases.show("in parallel", () -> WORDS.parallelStream().collect(collector));
    }

    static String drawn(RandomGenerator random) {
        return List.of(random.nextLong(1000), random.nextLong(-5, 5), random.nextFloat(2), random.nextFloat(1, 3),
                random.nextInt(3, 99), random.nextDouble(5), (float) random.nextGaussian(1, 2),
                (float) random.nextExponential(), random.ints(3, 0, 50).boxed().toList(),
                random.longs().limit(2).boxed().toList(), random.doubles(2, 1, 2).boxed().toList(),
                random.ints(2).sum(), random.longs(2, 7, 1L << 40).sum(), random.nextBoolean()).toString();
    }

    public static void main(String[] args) {
        collected(toList());
        collected(toSet());
        collected(toUnmodifiableList());
        collected(collectingAndThen(toUnmodifiableSet(), TreeSet::new));
        collected(collectingAndThen(toUnmodifiableMap(w -> w, String::length, Math::max), TreeMap::new));
        collected(toCollection(ArrayDeque::new));
        collected(joining(", ", "<", ">"));
        collected(toMap(w -> w, String::length));
        collected(toMap(String::length, w -> w, String::concat, LinkedHashMap::new));
        collected(collectingAndThen(toConcurrentMap(w -> w, w -> 1, Integer::sum), map -> new TreeMap<>(map)));
        collected(groupingBy(String::length, TreeMap::new, mapping(String::toUpperCase, toList())));
        collected(groupingByConcurrent(w -> w.charAt(0), ConcurrentSkipListMap::new, counting()));
        collected(partitioningBy(w -> w.length() > 3, filtering(w -> w.contains("p"), summingInt(String::length))));
        collected(flatMapping(w -> Stream.of(w.split("")), reducing(String::concat)));
        collected(teeing(minBy(String::compareTo), averagingDouble(String::length),
                (least, mean) -> least + " " + mean));
        collected(summarizingInt(String::length));
        collected(summarizingDouble(w -> w.length() / 4.0));
        Cases.show("steps", () -> WORDS.stream().distinct().sorted(Comparator.comparing(String::length)).skip(1)
                .dropWhile(w -> w.startsWith("pe")).takeWhile(w -> w.length() < 6)
                .<String>mapMulti((w, sink) -> List.of(w, "-").forEach(sink)).toList());
        Cases.show("sources", () -> Stream.of(Stream.iterate(1, n -> n < 20, n -> n * 3), Stream.ofNullable(null),
                Stream.generate(() -> 7).limit(2), Stream.builder().add(1).add(2).build(), Optional.of(3).stream(),
                Stream.concat(Arrays.stream(new String[] {"a", "b"}, 1, 2), Stream.empty()),
                BitSet.valueOf(new long[] {10}).stream().boxed(), new TreeMap<>(Map.of(1, 2)).entrySet().stream(),
                new PriorityQueue<>(List.of(5)).stream(), OptionalInt.of(8).stream().boxed(),
                StreamSupport.stream(Spliterators.spliteratorUnknownSize(WORDS.iterator(), 0), false).limit(1))
                .flatMap(each -> each).toList());
        Cases.show("nulls", () -> Stream.of("a", null).toList() + " " + Stream.of("a", null).toList().contains(null));
        Cases.run("unmodifiable", () -> WORDS.stream().toList().add("x"));
        Cases.show("primitives", () -> IntStream.rangeClosed(1, 30).filter(n -> n % 4 == 1).asLongStream()
                .flatMap(n -> LongStream.of(n, -n / 2)).sorted().mapToDouble(n -> n / 10.0).sum());
        Cases.show("parallel", () -> List.of(IntStream.range(0, 200).parallel().map(n -> n * 37 % 101).distinct()
                .sorted().skip(90).boxed().toList(),
                LongStream.range(0, 300).parallel().filter(n -> n > 150).findFirst(),
                Arrays.toString(WORDS.parallelStream().unordered().distinct().sorted().toArray(String[]::new)),
                IntStream.range(0, 99).parallel().anyMatch(n -> n == 50)));
        Cases.run("in order", () -> WORDS.parallelStream().map(w -> w + ' ').forEachOrdered(System.out::print));
        Cases.run("parallel failure", () -> IntStream.range(0, 50).parallel().map(n -> 1 / (n - 30)).sum());
        Cases.show("parallel arrays", () -> {
            int[] numbers = new int[20];
            Arrays.parallelSetAll(numbers, n -> n * 7 % 20);
            Arrays.parallelSort(numbers);
            Arrays.parallelPrefix(numbers, Integer::sum);
            return Arrays.toString(numbers);
        });
        Cases.run("reused", () -> {
            Iterator<String> first;
            try (Stream<String> once = WORDS.stream().onClose(() -> System.out.println("closed"))) {
                first = once.map(String::trim).iterator();
                System.out.println(first.next());
                once.count();
            }
        });
        Cases.show("Random", () -> drawn(new Random(42)));
        Cases.show("SplittableRandom", () -> drawn(new SplittableRandom(42).split()));
        Cases.show("a lambda", () -> drawn(new SplittableRandom(1)::nextLong));
        Cases.show("by name", () -> drawn(RandomGeneratorFactory.of("Xoshiro256PlusPlus").create(42)));
        Cases.show("default", () -> RandomGenerator.getDefault().nextInt(1));
        Cases.show("unseeded",
                () -> new SplittableRandom().nextInt(1) + ThreadLocalRandom.current().longs(3, 1, 2).sum());
    }
}
