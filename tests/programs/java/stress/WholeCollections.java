import java.util.*;

/** Fills collections until they run out of memory. Each must then hold just what was added. */
public class WholeCollections {
    static int[] ballast;
    static int seed = 7;

    static int next() {
        seed = seed * 1103515245 + 12345;
        return seed;
    }

    static Collection<Integer> make(int kind) {
        if (kind == 0) return new TreeSet<>();
        if (kind == 1) return new HashSet<>();
        if (kind == 2) return new LinkedHashSet<>();
        if (kind == 3) return Collections.newSetFromMap(new Hashtable<Integer, Boolean>());
        return new LinkedList<>();
    }

    static boolean staysWhole(int kind, int ballastWords) {
        ballast = new int[ballastWords];
        for (int i = 0; i < ballastWords; i++) ballast[i] = next();
        Collection<Integer> numbers = make(kind);
        int added = 0;
        try {
            for (; added < 5000; added++) numbers.add(next());
        } catch (OutOfMemoryError e) {
            ballast = null;
        }
        int seen = 0;
        for (Integer number : numbers) if (numbers instanceof List || numbers.contains(number)) seen++;
        // A hash map grows after it has taken the new entry.
        return seen == numbers.size() && (seen == added || seen == added + 1);
    }

    public static void main(String[] args) {
        for (int kind = 0; kind < 5; kind++) {
            int whole = 0;
            for (int round = 0; round < 6; round++) if (staysWhole(kind, 300 + 97 * round)) whole++;
            System.out.println(kind + ": " + whole);
        }
    }
}
