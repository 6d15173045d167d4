import static support.Out.*;

import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import support.Draw;

/** The order of hash maps whose keys crowd into a few buckets, which the JDK then turns into trees. */
public class Buckets extends Draw {
    /** A weak map must not lose its keys. */
    static final Object[] KEYS = new Object[160];

    static void change(Map<Object, Object> map, boolean filling) {
        Object key = KEYS[below(KEYS.length)];
        switch (below(filling ? 7 : 16)) {
            case 0, 1, 2 -> map.put(key, 1);
            case 3 -> map.merge(key, 1, (a, b) -> 2);
            case 4 -> map.computeIfAbsent(key, absent -> 3);
            case 5 -> map.put(KEYS[below(20)], 4);
            case 15 -> {
                Iterator<Object> it = map.keySet().iterator();
                for (int n = below(9); n > 0 && it.hasNext(); n--) {
                    it.next();
                    if (below(3) == 0) it.remove();
                }
            }
            default -> map.remove(key);
        }
    }

    static void churn(Map<Object, Object> map, int kind) {
        for (int i = 0; i < KEYS.length; i++) {
            KEYS[i] = switch (kind) {
                case 0 -> below(400) * 64 + below(2);
                case 1 -> (long) i << 32 | i ^ below(3) * 128;
                case 2 -> Integer.toBinaryString(128 + i % 128).replace("0", "Aa").replace("1", "BB");
                default -> below(3) == 0 ? "key" + i : (Object) (double) i;
            };
        }
        for (int step = 0; step < 480; step++) {
            change(map, step / 120 % 2 == 0);
            if (step % 60 == 59)
                say(map.getClass(), kind, map.size(), new ArrayList<>(map.keySet()).hashCode());
        }
    }

    static void growingUnderAnIterator() {
        Map<Integer, Integer> map = new ConcurrentHashMap<>();
        for (int i = 0; i < 9; i++) map.put(i * 5, i);
        List<Integer> seen = new ArrayList<>();
        for (int key : map.keySet()) {
            seen.add(key);
            map.remove(key + 10);
            if (key < 30) map.put(key * 3 + 33, 0);
            if (key < 30) map.put(key * 3 + 34, 0);
        }
        say(seen, map, map.computeIfAbsent(100, key -> map.computeIfAbsent(101, inner -> 1)));
    }

    static void properties() {
        Properties defaults = new Properties();
        Properties settings = new Properties(defaults);
        for (int i = 0; i < 30; i++)
            (i % 3 == 0 ? defaults : settings).setProperty("db.key" + below(99), "" + i);
        say(settings, settings.clone(), settings.stringPropertyNames(),
            Collections.list(settings.propertyNames()), Collections.list(settings.elements()),
            new ConcurrentHashMap<>(settings), new WeakHashMap<>(settings));
    }

    public static void main(String[] args) {
        for (int round = 0, rounds = args.length > 0 ? Integer.parseInt(args[0]) : 4; round < rounds;
            round++) {
            seed(round);
            churn(new HashMap<>(), round % 4);
            churn(new ConcurrentHashMap<>(), round % 4);
            if (round % 4 == 3) churn(new WeakHashMap<>(), 3);
        }
        growingUnderAnIterator();
        properties();
    }
}
