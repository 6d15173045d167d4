import static support.Out.*;

import java.lang.ref.*;
import java.util.*;

public class References {
    static List<String> kept = new ArrayList<>();

    static Map<String, Integer> fill() {
        Map<String, Integer> map = new WeakHashMap<>();
        for (int i = 0; i < 30; i++) {
            String key = "key" + i;
            map.put(key, i);
            if (i % 10 == 0) kept.add(key);
        }
        map.put(null, -1);
        return map;
    }

    static Reference<int[]> forgottenLocal() {
        int[] value = new int[20];
        new ThreadLocal<int[]>().set(value);
        return new WeakReference<>(value);
    }

    public static void main(String[] args) {
        Map<String, Integer> map = fill();
        Reference<int[]> lost = new WeakReference<>(new int[3]);
        Reference<String> held = new WeakReference<>(kept.get(0));
        Reference<String> soft = new SoftReference<>(kept.get(1));
        System.gc();
        say(lost.get(), lost.refersTo(null), held.get(), held.refersTo(kept.get(0)), soft.get(),
            new TreeSet<>(map.values()), map.get("key" + 10), map.get("key" + 11));
        held.clear();
        say(held.get(), kept);

        ThreadLocal<String> lasting = new ThreadLocal<>();
        lasting.set("lasting");
        Reference<int[]> value = forgottenLocal();
        System.gc();
        // The JDK drops a stale value only when later keys happen to pass its slot.
        for (int i = 0; i < 40; i++) new ThreadLocal<String>().set("passing");
        System.gc();
        say(value.get(), lasting.get());
        lasting.remove();
        say(lasting.get());

        Map<String, Integer> identities = new IdentityHashMap<>();
        for (String key : new String[] {"a", new String("a"), "a", null})
            identities.merge(key, 1, Integer::sum);
        say(identities.size(), identities.get("a"), identities.get(new String("a")), identities.get(null));
    }
}
