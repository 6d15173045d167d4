import static support.Out.*;

import java.util.*;
import java.util.function.*;
import support.Draw;

/** What short random sequences do not reach: large collections, calendars set field by field, composed functions. */
public class Orders extends Draw {
    static void large() {
        seed(1);
        for (Map<Object, Integer> map : List.<Map<Object, Integer>>of(new HashMap<>(), new Hashtable<>())) {
            for (int i = 0; i < 700; i++) {
                map.put(coin() ? "word" + below(900) : (Object) (long) bits(), i);
                if (i % 100 == 0)
                    say(new ArrayList<>(map.values()).hashCode(),
                        new ArrayList<>(new HashSet<>(map.keySet())).hashCode());
            }
        }
        TreeMap<Integer, Integer> tree = new TreeMap<>();
        for (int i = 0; i < 1500; i++) tree.merge(below(300), i, (a, b) -> null);
        say(tree.size(), new ArrayList<>(tree.descendingMap().entrySet()).hashCode());
        int[] numbers = new int[500];
        Arrays.setAll(numbers, i -> anInt());
        List<Integer> list = new ArrayList<>();
        for (int number : numbers) list.add(number);
        Arrays.sort(numbers);
        list.sort(Comparator.comparing(number -> number & 15));
        say(Arrays.hashCode(numbers), list.hashCode());

        Map<Integer, Integer> recent = new LinkedHashMap<>(4, 0.75f, true) {
            protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) {
                return size() > 4;
            }
        };
        for (int i = 0; i < 20; i++) say(recent.computeIfAbsent(below(7), key -> key * key), recent);
        List<Object> self = new ArrayList<>();
        self.add(self);
        say(self.toString(), Collections.EMPTY_LIST, Collections.EMPTY_MAP, Collections.EMPTY_SET,
            Collections.emptyMap().remove(1));
        Collections.emptySet().clear();
    }

    static void calendars() {
        for (int day = -3; day < 800; day += 29) {
            Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone("GMT-03:30"));
            calendar.clear();
            calendar.set(Calendar.YEAR, 1999);
            calendar.set(Calendar.DAY_OF_YEAR, day);
            calendar.set(Calendar.AM_PM, day & 1);
            calendar.set(Calendar.HOUR, 7);
            say(calendar.getTime(), calendar.get(Calendar.WEEK_OF_YEAR));
            calendar.setTimeZone(TimeZone.getTimeZone("GMT+10"));
            say(calendar.get(Calendar.HOUR_OF_DAY));
            calendar.set(Calendar.DATE, 31);
            calendar.set(Calendar.MONTH, Calendar.MARCH);
            calendar.add(Calendar.MONTH, -1);
            say(calendar.getTime());
        }
        TimeZone.setDefault(TimeZone.getTimeZone("GMT+02:00"));
        say(new Date(0), new GregorianCalendar(2000, 1, 29).getTimeInMillis(),
            List.of(TimeZone.getAvailableIDs()).contains("GMT"),
            TimeZone.getDefault().getOffset(1, 2000, 0, 1, 1, 0));
    }

    static void functions() {
        Function<Integer, Integer> twice = n -> 2 * n;
        Predicate<String> empty = String::isEmpty;
        BiPredicate<Integer, Integer> less = (a, b) -> a < b;
        IntPredicate odd = n -> n % 2 != 0;
        LongPredicate large = n -> n > 9;
        DoublePredicate real = Double::isFinite;
        Consumer<Object> print = System.out::println;
        BiConsumer<Object, Object> both = (a, b) -> say(a, b);
        say(twice.andThen(n -> n + 1).apply(5), twice.compose((Integer n) -> n + 1).apply(5),
            Function.identity().apply(1), UnaryOperator.identity().apply(2),
            ((BiFunction<Integer, Integer, Integer>) Math::max).andThen(twice).apply(1, 2));
        say(empty.negate().and(Predicate.isEqual("a")).test("a"), Predicate.not(empty).or(empty).test(""),
            less.negate().and(less).or(less).test(1, 2), odd.negate().and(odd).or(odd).test(2),
            large.negate().and(large).or(large).test(10), real.negate().and(real).or(real).test(1));
        say(BinaryOperator.<Integer>minBy(Comparator.naturalOrder()).apply(1, 2),
            BinaryOperator.<Integer>maxBy(Comparator.naturalOrder()).apply(1, 2),
            IntUnaryOperator.identity().andThen(n -> n * 3).compose(n -> n + 1).applyAsInt(1),
            LongUnaryOperator.identity().andThen(n -> n * 3).compose(n -> n + 1).applyAsLong(1),
            DoubleUnaryOperator.identity().andThen(n -> n * 3).compose(n -> n + 1).applyAsDouble(1));
        print.andThen(print).accept("again");
        both.andThen(both).accept(1, 2);
        ((IntConsumer) System.out::println).andThen(n -> say(-n)).accept(1);
        ((LongConsumer) System.out::println).andThen(n -> say(-n)).accept(2);
        ((DoubleConsumer) System.out::println).andThen(n -> say(-n)).accept(3);
        List<Map.Entry<String, Integer>> entries =
            new ArrayList<>(List.of(Map.entry("b", 1), Map.entry("a", 2), Map.entry("c", 1)));
        entries.sort(Map.Entry.<String, Integer>comparingByValue().thenComparing(
            Map.Entry.comparingByKey(Comparator.reverseOrder())));
        say(entries, Collections.min(entries, Map.Entry.comparingByKey()),
            Collections.min(entries, Map.Entry.comparingByValue(Comparator.reverseOrder())));
    }

    public static void main(String[] args) {
        large();
        calendars();
        functions();
    }
}
