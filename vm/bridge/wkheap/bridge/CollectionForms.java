package wkheap.bridge;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;

/** An element may refer to its collection, so that is made a valid and empty one before the first is read. */
final class CollectionForms {
    private CollectionForms() {}

    static SerialForm of(Class<?> type) {
        if (type == ArrayList.class) return new Sequence(type, "size", int.class);
        if (type == LinkedList.class || type == ArrayDeque.class) return new Sequence(type);
        if (type == HashMap.class) return new HashedMap();
        if (type == LinkedHashMap.class) return new LinkedMap();
        if (type == HashSet.class) return new HashedSet();
        if (type == TreeMap.class) return new SortedMap();
        if (type == Vector.class) return new Grown();
        if (type == PriorityQueue.class) return new Heap();
        return type == TreeSet.class ? new SortedSet() : null;
    }

    private static void writeItems(Collection<?> items, ObjectOutputStream out) throws IOException {
        out.writeInt(items.size());
        for (Object each : items) out.writeObject(each);
    }

    private static void writeEntries(Map<?, ?> map, ObjectOutputStream out) throws IOException {
        out.writeInt(map.size());
        for (Map.Entry<?, ?> each : map.entrySet()) {
            out.writeObject(each.getKey());
            out.writeObject(each.getValue());
        }
    }

    private static void readItems(Object object, Collection<Object> plain, int count, ObjectInputStream in)
            throws IOException, ClassNotFoundException {
        SerialForm.fill(object, plain);
        while (count-- > 0) plain.add(in.readObject());
        SerialForm.fill(object, plain);
    }

    private static void readEntries(Object object, Map<Object, Object> plain, int count, ObjectInputStream in)
            throws IOException, ClassNotFoundException {
        SerialForm.fill(object, plain);
        while (count-- > 0) plain.put(in.readObject(), in.readObject());
        SerialForm.fill(object, plain);
    }

    private static int buckets(Object map) {
        Object[] table = (Object[]) SerialForm.get(map, HashMap.class, "table");
        int limit = (Integer) SerialForm.get(map, HashMap.class, "limit");
        return table != null ? table.length : limit > 0 ? limit : 16;
    }

    private static float clamped(float loadFactor) throws InvalidObjectException {
        if (!(loadFactor > 0)) throw new InvalidObjectException("Illegal load factor: " + loadFactor);
        return Math.min(Math.max(0.25f, loadFactor), 4);
    }

    private static final class Sequence extends SerialForm {
        private final Class<?> type;

        Sequence(Class<?> type, Object... namesAndTypes) {
            super(namesAndTypes);
            this.type = type;
        }

        private Collection<Object> plain() {
            if (type == ArrayList.class) return new ArrayList<>();
            return type == LinkedList.class ? new LinkedList<>() : new ArrayDeque<>();
        }

        public void write(Object object, ObjectOutputStream out) throws IOException {
            Collection<Object> items = like(object, plain());
            if (type == ArrayList.class) putFields(out, "size", items.size());
            writeItems(items, out);
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            ObjectInputStream.GetField fields = in.readFields();
            int count = readCount(in); // Older releases wrote an ArrayList's capacity here.
            readItems(object, plain(), type == ArrayList.class ? fields.get("size", 0) : count, in);
        }
    }

    private static final class HashedMap extends SerialForm {
        HashedMap() {
            super("loadFactor", float.class, "threshold", int.class);
        }

        public void write(Object object, ObjectOutputStream out) throws IOException {
            putFields(out, "loadFactor", get(object, HashMap.class, "loadFactor"),
                    "threshold", get(object, HashMap.class, "limit"));
            out.writeInt(buckets(object));
            writeEntries(like(object, object instanceof LinkedHashMap ? new LinkedHashMap<>() : new HashMap<>()), out);
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            float loadFactor = clamped(in.readFields().get("loadFactor", 0.75f));
            in.readInt();
            int count = readCount(in);
            int capacity = Math.max(16, (int) (count / loadFactor + 1));
            Map<Object, Object> plain = object instanceof LinkedHashMap ? new LinkedHashMap<>(capacity, loadFactor)
                    : new HashMap<>(capacity, loadFactor);
            if (count == 0) set(plain, HashMap.class, "limit", 0);
            readEntries(object, plain, count, in);
        }
    }

    private static final class LinkedMap extends SerialForm {
        LinkedMap() {
            super("accessOrder", boolean.class);
        }

        public boolean writesMore() {
            return false;
        }

        public byte[] numbers(Object object) {
            return new byte[] {(byte) ((Boolean) get(object, LinkedHashMap.class, "accessOrder") ? 1 : 0)};
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            set(object, LinkedHashMap.class, "accessOrder", in.readFields().get("accessOrder", false));
        }
    }

    private static final class HashedSet extends SerialForm {
        public void write(Object object, ObjectOutputStream out) throws IOException {
            Object map = get(object, HashSet.class, "map");
            out.writeInt(buckets(map));
            out.writeFloat((Float) get(map, HashMap.class, "loadFactor"));
            writeItems(like(object, new HashSet<>()), out);
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.readFields();
            in.readInt();
            float loadFactor = clamped(in.readFloat());
            int count = readCount(in);
            int capacity = (int) (count * (1 / loadFactor));
            readItems(object, object instanceof LinkedHashSet ? new LinkedHashSet<>(capacity, loadFactor)
                    : new HashSet<>(capacity, loadFactor), count, in);
        }
    }

    private static final class SortedMap extends SerialForm {
        SortedMap() {
            super("comparator", Comparator.class);
        }

        /** A range of a map is a TreeMap here, and has a class of its own on java. */
        static TreeMap<Object, Object> whole(Object object) {
            boolean isRange = get(object, TreeMap.class, "low") != null || get(object, TreeMap.class, "high") != null;
            if (isRange || !(Boolean) get(object, TreeMap.class, "ascending")) {
                throw SerialViews.lacking(java.util.SortedMap.class);
            }
            return like(object, new TreeMap<>());
        }

        public void write(Object object, ObjectOutputStream out) throws IOException {
            TreeMap<Object, Object> map = whole(object);
            putFields(out, "comparator", map.comparator());
            writeEntries(map, out);
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            Comparator<Object> order = (Comparator<Object>) in.readFields().get("comparator", null);
            readEntries(object, new TreeMap<>(order), readCount(in), in);
        }
    }

    private static final class SortedSet extends SerialForm {
        public void write(Object object, ObjectOutputStream out) throws IOException {
            TreeSet<Object> set = like(object, new TreeSet<>());
            out.writeObject(set.comparator());
            writeItems(set, out);
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.readFields();
            readItems(object, new TreeSet<>((Comparator<Object>) in.readObject()), readCount(in), in);
        }
    }

    private static final class Grown extends SerialForm {
        Grown() {
            super("capacityIncrement", int.class, "elementCount", int.class, "elementData", Object[].class);
        }

        public void write(Object object, ObjectOutputStream out) throws IOException {
            Vector<Object> plain = like(object, new Vector<>());
            putFields(out, "capacityIncrement", get(plain, Vector.class, "capacityIncrement"),
                    "elementCount", plain.size(), "elementData", plain.toArray(new Object[plain.capacity()]));
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            fill(object, new Vector<>());
            ObjectInputStream.GetField fields = in.readFields();
            Object[] items = (Object[]) fields.get("elementData", null);
            int count = fields.get("elementCount", 0);
            if (items == null || count < 0 || count > items.length) throw new InvalidObjectException("Illegal size");
            Vector<Object> plain = new Vector<>(items.length, fields.get("capacityIncrement", 0));
            for (int i = 0; i < count; i++) plain.add(items[i]);
            fill(object, plain);
        }
    }

    private static final class Heap extends SerialForm {
        Heap() {
            super("size", int.class, "comparator", Comparator.class);
        }

        public void write(Object object, ObjectOutputStream out) throws IOException {
            PriorityQueue<Object> plain = like(object, new PriorityQueue<>());
            putFields(out, "size", plain.size(), "comparator", plain.comparator());
            out.writeInt(Math.max(2, plain.size() + 1));
            for (Object each : plain) out.writeObject(each);
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            ObjectInputStream.GetField fields = in.readFields();
            in.readInt();
            Comparator<Object> order = (Comparator<Object>) fields.get("comparator", null);
            readItems(object, new PriorityQueue<>(order), fields.get("size", 0), in);
        }
    }
}
