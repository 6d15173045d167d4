import java.io.*;
import java.lang.constant.*;
import java.lang.invoke.*;
import java.nio.charset.*;
import java.util.*;
import java.util.regex.Pattern;

/** Supertypes and members that programs meet without naming them, or that libraries probe for. */
public class Corners {
    enum Coin { HEAD }

    static class Chain extends AbstractSequentialList<String> {
        private final List<String> items = new ArrayList<>();

        public int size() {
            return items.size();
        }

        public ListIterator<String> listIterator(int index) {
            return items.listIterator(index);
        }
    }

    public static void main(String[] args) throws Exception {
        for (Object each : List.of(1, 2L, 'c', "s", Coin.HEAD, Coin.class, new Object(), Thread.State.NEW)) {
            System.out.println((each instanceof Constable) + " " + (each instanceof ConstantDesc));
        }
        Constable[] mixed = {1, "s", 2.0};
        for (Constable each : mixed) System.out.println(each.describeConstable());
        TypeDescriptor type = int[].class;
        System.out.println(type.descriptorString());

        for (AbstractSequentialList<String> list : List.of(new Chain(), new LinkedList<String>())) {
            list.add("a");
            list.addAll(0, List.of("b", "c"));
            System.out.println(list.set(1, "d") + list.remove(0) + list.get(1) + list);
            try {
                list.get(2);
            } catch (IndexOutOfBoundsException e) {
                System.out.println(e);
            }
        }

        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(Pattern.compile("a(?<n>b+)", Pattern.CASE_INSENSITIVE));
            Stack<Integer> stack = new Stack<>();
            stack.addAll(List.of(3, 1, 2));
            out.writeObject(stack);
            out.writeObject(new PriorityQueue<>(stack));
        }
        var in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        var copy = (Pattern) in.readObject();
        System.out.println(((Stack<?>) in.readObject()).pop() + " " + in.readObject());
        System.out.println(HexFormat.of().formatHex(bytes.toByteArray()) + copy.matcher("xABB").replaceAll("${n}"));

        System.out.println(Charset.forName("no such", StandardCharsets.UTF_16LE) + " " + Charset.forName("utf8", null));
        try (var names = java.net.URI.create("jrt:/java.base/java/lang/uniName.dat").toURL().openStream()) {
            System.out.println(Arrays.toString(names.readNBytes(8)));
        }
        Module own = Corners.class.getModule();
        System.out.println(own.getLayer() + " " + own.getDescriptor() + " " + (own.addOpens("p", own) == own));
        System.out.println(MethodHandles.lookup().lookupModes() + " " + MethodHandles.publicLookup().lookupModes());
        System.out.println(MethodHandles.lookup().hasFullPrivilegeAccess() + " " + System.mapLibraryName("z"));
        Corners.class.getClassLoader().setDefaultAssertionStatus(false);
        System.out.println(Thread.currentThread().toString().replaceAll("#\\d+", "#"));
    }
}
