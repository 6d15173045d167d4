import com.google.gson.*;
import com.google.gson.annotations.*;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.*;
import java.io.IOException;
import java.lang.reflect.*;
import java.math.*;
import java.net.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class Binding {
    enum Level { @SerializedName("lo") LOW, HIGH {} }

    static class Entity<I> {
        I id;
        transient int cache = 1;
        static int count;
    }

    static class Person extends Entity<Long> {
        @SerializedName(value = "full_name", alternate = "name") @Expose private final String fullName;
        @Since(2) Level level = Level.HIGH;
        @JsonAdapter(Hex.class) int colour;
        List<Person> friends;
        Map<Level, double[]> scores;
        char initial;
        Boolean active;

        Person(String fullName) {
            this.fullName = fullName;
        }
    }

    static class Page<T extends Entity<?>> {
        T[] items;
        SortedMap<String, Set<? extends Number>> facets;
        Queue<Byte> queue;
        EnumSet<Level> levels;
        EnumMap<Level, String> names;
        ConcurrentMap<String, Short> shared;

        private Page() {}
    }

    record Point(int x, @SerializedName("why") float y, List<String> tags) {
        Point {
            if (x < 0) throw new IllegalArgumentException("negative");
        }
    }

    static class Values {
        BigDecimal decimal;
        BigInteger integer;
        UUID uuid;
        URI uri;
        URL url;
        Locale locale;
        BitSet bits;
        AtomicInteger counter;
        AtomicLongArray counters;
        StringBuilder builder;
        Date date;
        Calendar calendar;
        Object any;
    }

    static class Hex extends TypeAdapter<Integer> {
        public void write(JsonWriter out, Integer value) throws IOException {
            out.value(Integer.toHexString(value));
        }

        public Integer read(JsonReader in) throws IOException {
            return Integer.parseInt(in.nextString(), 16);
        }
    }

    static void tell(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Throwable e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        Gson gson = new Gson();
        String ada = "{id: 7, name: 'Ada <\u00e9\u4e16>', level: lo, colour: ff00, friends: [{name: Bo}],"
                + " scores: {HIGH: [1.5, 2e10]}, initial: A, active: true}";
        Person person = gson.fromJson(ada, Person.class);
        tell(() -> person.id.getClass() + " " + person.cache + " " + gson.toJson(person));
        Type type = new TypeToken<Page<Person>>() {}.getType();
        Page<Person> page = gson.fromJson("{items: [" + ada + "], facets: {b: [1], a: [2.5]}, queue: [3],"
                + " levels: [HIGH, lo], names: {lo: low}, shared: {k: 4}}", type);
        tell(() -> type + " " + page.items.getClass() + " " + page.facets.getClass() + " " + gson.toJson(page, type));
        tell(() -> gson.toJson(gson.fromJson("{x: 1, why: 0.25, tags: [a]}", Point.class)));
        tell(() -> gson.fromJson("{x: -1}", Point.class));
        tell(() -> gson.fromJson("{id: [}", Person.class));
        tell(() -> gson.fromJson("[{a: 1}]", TypeToken.getParameterized(List.class, Map.class).getType()));
        tell(() -> gson.toJson(Optional.of(1)));
        tell(() -> new GsonBuilder().setPrettyPrinting().serializeNulls().setVersion(1).create().toJson(person));
        tell(() -> new GsonBuilder().excludeFieldsWithoutExposeAnnotation().create().toJsonTree(person));
        tell(() -> new GsonBuilder().setFieldNamingPolicy(FieldNamingPolicy.UPPER_CAMEL_CASE)
                .registerTypeAdapter(Level.class, (JsonSerializer<Level>) (l, t, c) -> new JsonPrimitive(l.ordinal()))
                .enableComplexMapKeySerialization().create().toJson(Map.of(new Point(1, 2, null), Level.LOW)));
        Gson dated = new GsonBuilder().setDateFormat("yyyy-MM-dd HH:mm").create();
        tell(() -> dated.toJson(dated.fromJson("{decimal: 1.10e3, integer: 123456789012345678901, bits: [0, 1],"
                + " uuid: '123e4567-e89b-12d3-a456-426614174000', uri: 'urn:a:b', url: 'http://example.org/a?b',"
                + " locale: fr_CA, counter: 3, counters: [4], builder: text, date: '2020-02-29T12:30:00Z',"
                + " calendar: {year: 2001, month: 1, dayOfMonth: 3}, any: {list: [1, null]}}", Values.class)));
        tell(() -> gson.toJson(gson.fromJson("'2020-02-29T12:30:00Z'", Date.class)));
    }
}
