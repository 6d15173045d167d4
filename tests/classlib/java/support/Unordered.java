package support;

import java.util.*;

/** For collections whose order need not be the JDK's. */
public final class Unordered {
    private Unordered() {}

    public static Object sorted(Object value) {
        if (value instanceof Map) return sorted(((Map<?, ?>) value).entrySet());
        if (!(value instanceof Collection)) return value;
        List<String> items = new ArrayList<>();
        for (Object item : (Collection<?>) value) items.add(String.valueOf(item));
        Collections.sort(items);
        return items.toString();
    }

    public static Map<Integer, Integer> small(Map<Integer, Integer> pairs) {
        pairs.keySet().removeIf(key -> key > 127);
        return pairs;
    }
}
