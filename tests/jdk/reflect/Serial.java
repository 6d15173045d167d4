import java.io.*;
import java.math.*;
import java.time.LocalDate;
import java.util.*;
import java.util.concurrent.atomic.AtomicLong;

/** Prints each object's bytes, and what comes back from them. */
public class Serial {
    static class Base {
        int made = 1;
    }

    static class Node extends Base implements Serializable {
        static final Object INITIALISED = new Object();
        private final List<Node> peers = new ArrayList<>();
        double[] weights = {0.5};
        Thread.State state = Thread.State.NEW;
        transient int extra = 3;

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.defaultWriteObject();
            out.writeInt(extra + 1);
        }

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.defaultReadObject();
            extra = in.readInt();
        }

        public String toString() {
            return made + " " + (peers.get(0) == this) + weights[0] + state + extra;
        }
    }

    static class Recent extends LinkedHashMap<String, Integer> {
        private static final long serialVersionUID = 1;
        int most = 2;

        Recent() {
            super(4, 0.75f, true);
        }

        protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
            return size() > most;
        }
    }

    public static class Outside implements Externalizable {
        String text = "";

        public void writeExternal(ObjectOutput out) throws IOException {
            out.writeUTF("\u00e9");
        }

        public void readExternal(ObjectInput in) throws IOException {
            text = in.readUTF();
        }

        public String toString() {
            return text;
        }
    }

    record Entry(long id, char mark, String name) implements Serializable {}

    static Object again(Object object) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        System.out.println(Base64.getEncoder().encodeToString(bytes.toByteArray()));
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    public static void main(String[] args) throws Exception {
        if (args.length > 0) {
            for (Object each : List.of(new Random(), Collections.singleton(1), new TreeMap<Integer, Byte>().headMap(1),
                    (Runnable & Serializable) () -> {})) {
                Check.kind(() -> again(each));
            }
            return;
        }
        Node node = new Node();
        node.made = 2;
        node.peers.add(node);
        Recent recent = new Recent();
        Map<Integer, String> hashed = new HashMap<>();
        for (int i = 0; i < 13; i++) {
            hashed.put(i * 40, null);
            recent.put("k" + i, i);
        }
        Exception error = new IllegalStateException("bad");
        error.setStackTrace(new StackTraceElement[] {new StackTraceElement("A", "b", "A.java", 300)});
        Set<Character> linked = new LinkedHashSet<>();
        Collections.addAll(linked, 'z', 'a');
        Object[] all = {node, recent, new Outside(), new Entry(-1, 'x', "e"), hashed, new HashSet<>(hashed.keySet()),
            new Object[] {1, 2L, 3f, 4d, 'c', true, (byte) 5, (short) 6, "\u4e16", String.class, new AtomicLong(7)},
            linked, new TreeMap<>(Map.of(2, "b", 1, "a")), new TreeSet<>(List.of(3, 1)), new LinkedList<>(List.of(1)),
            new ArrayDeque<>(List.of(1, 2)), List.of(1, 2, 3), Arrays.asList("a"), Collections.emptyMap(), error,
            new BigDecimal("-123456789012345678901.5"), new Date(86400000), Locale.CANADA_FRENCH, new UUID(1, 2),
            new StringBuilder("text"), LocalDate.of(2020, 2, 29), new Object(), Optional.empty()};
        for (Object each : all) Check.tell(() -> again(each));
        ObjectInputFilter.Config.setSerialFilter(ObjectInputFilter.Config.createFilter("!java.util.Date"));
        Check.tell(() -> again(new Date(0)));
    }
}
