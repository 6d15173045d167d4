import java.util.*;
import java.util.concurrent.*;

/**
 * Adds to a collection and takes from it, through many caught OutOfMemoryErrors. It must then hold just what
 * was added and not taken. The arguments are the kind of collection, a seed and the number of errors.
 */
public class WholeCollections {
    static final int MOST_STEPS = 40_000;

    static int[] ballast;
    static int seed, count;
    static long sum;

    static int next() {
        seed ^= seed << 13;
        seed ^= seed >>> 17;
        return seed ^= seed << 5;
    }

    static Collection<Integer> make(String kind) {
        switch (kind) {
            case "ArrayList": return new ArrayList<>();
            case "LinkedList": return new LinkedList<>();
            case "Vector": return new Vector<>();
            case "ArrayDeque": return new ArrayDeque<>();
            case "PriorityQueue": return new PriorityQueue<>();
            case "CopyOnWriteArrayList": return new CopyOnWriteArrayList<>();
            case "TreeMap": return new TreeSet<>();
            case "HashMap": return new HashSet<>();
            case "LinkedHashMap": return new LinkedHashSet<>();
            case "Hashtable": return Collections.newSetFromMap(new Hashtable<Integer, Boolean>());
            case "IdentityHashMap": return Collections.newSetFromMap(new IdentityHashMap<Integer, Boolean>());
            case "ConcurrentHashMap": return Collections.newSetFromMap(new ConcurrentHashMap<Integer, Boolean>());
            default: throw new IllegalArgumentException(kind);
        }
    }

    static void add(Collection<Integer> numbers) {
        Integer number = next();  // The generator repeats no number.
        try {
            numbers.add(number);
        } finally {
            // A hash map grows after it has taken the new entry.
            if (numbers.size() > count) { count++; sum += number; }
        }
    }

    static void take(Collection<Integer> numbers) {
        Iterator<Integer> all = numbers.iterator();
        Integer number = all.next();
        for (int skipped = next() & 7; skipped > 0 && all.hasNext(); skipped--) number = all.next();
        if (numbers.remove(number)) { count--; sum -= number; }
    }

    public static void main(String[] args) {
        seed = Integer.parseInt(args[1]) * 2 + 1;
        int errors = Integer.parseInt(args[2]), caught = 0;
        Collection<Integer> numbers = make(args[0]);
        add(numbers);
        take(numbers);
        ballast = new int[200 + (next() & 255)];
        for (int i = 0; i < ballast.length; i++) ballast[i] = next();
        for (int step = 0; caught < errors && step < MOST_STEPS; step++) {
            try {
                if (count > 0 && (next() & 7) < (caught > 0 ? 3 : 1)) take(numbers);
                else add(numbers);
            } catch (OutOfMemoryError e) {
                caught++;
            }
        }
        ballast = null;
        int seen = 0, found = 0;
        for (Integer number : numbers) {
            if (++seen > count) break;
            sum -= number;
            if (!(numbers instanceof Set) || numbers.contains(number)) found++;
        }
        System.out.println(seen == count && found == count && numbers.size() == count && sum == 0 ? "whole" : "broken");
        System.out.println(caught == errors ? "caught them all" : "never filled the heap");
    }
}
