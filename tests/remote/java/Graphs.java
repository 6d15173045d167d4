import java.util.ArrayList;
import java.util.List;
import java.util.Vector;

/** Makes graphs, and describes any graph in a way that shows its sharing. It also runs on the real java. */
class Graphs {
    /** A ring whose nodes carry one of everything that can travel. */
    static Node ring(int nodes) {
        Node first = new Node(0), last = first;
        int[] shared = {1, -2, 0x20000010};
        for (int i = 1; i < nodes; i++) {
            last = last.next = new Node(i);
            last.payload = payload(i, shared, first);
        }
        last.next = first;
        return first;
    }

    private static Object payload(int i, int[] shared, Node first) {
        switch (i % 12) {
            case 1:
            case 7:
                return shared;
            case 2:
                return new Node[] {first, null, first.next};
            case 3:
                return new boolean[] {true, false, true};
            case 4:
                return new Object[] {1000 + i, 1L << 40, 'x', 2.5, 1.5f, true, (short) -3, (byte) -4};
            case 5:
                return new String[] {"", "\u00e9\u4e16\ud83d\ude00", first.name, new String(first.name)};
            case 6:
                Vector<Object> vector = new Vector<>();
                List<Object> list = new ArrayList<>();
                vector.add(list);
                list.add(vector);
                list.add("in a list");
                return vector;
            case 8:
                return new long[][] {{Long.MIN_VALUE}, {}, new long[150]};
            case 9:
                byte[] noise = new byte[i == 9 ? 1201 : 5];
                new java.util.Random(i).nextBytes(noise);
                return noise;
            case 10:
                return new char[] {'a', '\uffff', 'c'};
            default:
                return null;
        }
    }

    static String describe(Object root) {
        List<Object> seen = new ArrayList<>();
        seen.add(root);
        int digest = 0;
        for (int i = 0; i < seen.size(); i++) {
            Object each = seen.get(i);
            digest = digest * 31 + each.getClass().getName().hashCode() + value(each);
            for (Object child : children(each)) {
                int at = 0;
                while (at < seen.size() && seen.get(at) != child) at++;
                if (child != null && at == seen.size()) seen.add(child);
                digest = digest * 31 + (child == null ? -1 : at);
            }
        }
        return seen.size() + " objects, digest " + digest;
    }

    private static Object[] children(Object each) {
        if (each instanceof Node) {
            Node node = (Node) each;
            return new Object[] {node.next, node.payload, node.name};
        }
        if (each instanceof List) return ((List<?>) each).toArray();
        return each instanceof Object[] ? (Object[]) each : new Object[0];
    }

    private static int value(Object each) {
        if (each instanceof Node) {
            Node node = (Node) each;
            return node.number + (node.flag ? 7 : 0) + node.small * 3 + (int) (node.wide >> 30);
        }
        int sum = 0;
        if (each instanceof int[]) for (int x : (int[]) each) sum = sum * 3 + x;
        else if (each instanceof long[]) for (long x : (long[]) each) sum = sum * 3 + (int) (x >> 32) + 1;
        else if (each instanceof byte[]) for (byte x : (byte[]) each) sum = sum * 3 + x;
        else if (each instanceof char[]) for (char x : (char[]) each) sum = sum * 3 + x;
        else if (each instanceof boolean[]) for (boolean x : (boolean[]) each) sum = sum * 3 + (x ? 2 : 1);
        else if (!(each instanceof Object[] || each instanceof List)) sum = each.hashCode();
        return sum;
    }

    public static void main(String[] args) {
        System.out.println(describe(ring(Integer.parseInt(args[0]))));
    }
}
