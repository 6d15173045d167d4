package java.time.zone;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import wkheap.bridge.Table;

/** Reads the JDK's database a zone at a time, and keeps a zone's rules only while there is room. */
public abstract class ZoneRulesProvider {
    private static final Table<byte[]> DATABASE = Table.find("zones", "rules");
    private static final Map<String, SoftReference<ZoneRules>> READ = new HashMap<>();
    private static final Map<String, ZoneRulesProvider> REGISTERED = Collections.synchronizedMap(new HashMap<>());

    protected ZoneRulesProvider() {}

    protected abstract Set<String> provideZoneIds();
    protected abstract ZoneRules provideRules(String id, boolean forCaching);
    protected abstract NavigableMap<String, ZoneRules> provideVersions(String id);

    protected boolean provideRefresh() {
        return false;
    }

    public static Set<String> getAvailableZoneIds() {
        Set<String> ids = new HashSet<>(DATABASE.keySet());
        ids.addAll(REGISTERED.keySet());
        return Collections.unmodifiableSet(ids);
    }

    public static ZoneRules getRules(String id, boolean forCaching) {
        ZoneRulesProvider provider = REGISTERED.get(Objects.requireNonNull(id, "zoneId"));
        return provider == null ? read(id) : provider.provideRules(id, forCaching);
    }

    private static synchronized ZoneRules read(String id) {
        ZoneRules rules = READ.containsKey(id) ? READ.get(id).get() : null;
        if (rules != null) return rules;
        byte[] data = DATABASE.get(id);
        if (data == null) throw new ZoneRulesException("Unknown time-zone ID: " + id);
        try {
            rules = (ZoneRules) Ser.read(new DataInputStream(new ByteArrayInputStream(data)));
        } catch (IOException | ClassNotFoundException e) {
            throw new ZoneRulesException("The JDK's rules for " + id + " are damaged", e);
        }
        READ.put(id, new SoftReference<>(rules));
        return rules;
    }

    public static NavigableMap<String, ZoneRules> getVersions(String id) {
        ZoneRulesProvider provider = REGISTERED.get(Objects.requireNonNull(id, "zoneId"));
        if (provider != null) return provider.provideVersions(id);
        return new TreeMap<>(Map.of(Table.<String>find("zones", "about").get("version"), read(id)));
    }

    public static synchronized void registerProvider(ZoneRulesProvider provider) {
        for (String id : Objects.requireNonNull(provider, "provider").provideZoneIds()) {
            if (DATABASE.containsKey(id) || REGISTERED.containsKey(Objects.requireNonNull(id, "zoneId")))
                throw new ZoneRulesException("The zone " + id + " has a provider already");
            REGISTERED.put(id, provider);
        }
    }

    public static boolean refresh() {
        boolean changed = false;
        for (ZoneRulesProvider each : new HashSet<>(REGISTERED.values())) changed |= each.provideRefresh();
        return changed;
    }
}
