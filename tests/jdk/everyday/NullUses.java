import java.util.*;

/** Each way of using null, and each kind of place that it may come from. */
public class NullUses {
    static class Node {
        Node next;
        long weight;
        int[][] grid = new int[2][];
        Node[] children = new Node[3];

        Node find(String name, Object[] keys, StringBuilder log, long limit) {
            return null;
        }

        int ownLength() {
            return next.grid.length;
        }

        int lengthOf(long skipped, String text) {
            return text.length();
        }
    }

    static Node root;
    static int at = 1;

    static void show(Runnable use) {
        try {
            use.run();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }

    static void assigned(String text) {
        text = at > 5 ? "" : null;
        text.trim();
    }

    public static void main(String[] args) {
        Node node = new Node();
        Node ring = new Node();
        ring.next = ring;
        show(() -> root.weight += 2);
        show(() -> node.next.weight = 3);
        show(() -> node.grid[at][0]++);
        show(() -> node.grid[1][0] = 1);
        show(() -> node.children[at + 1].toString());
        show(() -> new Node().next.hashCode());
        show(() -> ring.next.next.next.next.next.children[2].ownLength());
        show(() -> node.find("", null, null, 1).next.ownLength());
        show(() -> root.find("", null, null, 1));
        show(() -> (at > 0 ? root : node).ownLength());
        show(node::ownLength);
        show(() -> node.lengthOf(1, null));
        show(() -> assigned(""));
        show(() -> ((String) new HashMap<>().get(1)).isEmpty());
        show(() -> { StringBuilder text = null; text.append("a"); });
        show(() -> { boolean[] flags = null; flags[0] = !flags[1]; });
        show(() -> { double[] values = null; values[0] = 1; });
        show(() -> { int[] values = null; values.clone(); });
        show(() -> { List<String> names = null; for (String name : names) at++; });
        show(() -> { Integer boxed = null; at = boxed; });
        show(() -> { String key = null; switch (key) { case "a" -> at++; default -> at--; } });
        show(() -> { synchronized (root) { at++; } });
        show(() -> { throw null; });
        show(() -> { try { at /= 0; } catch (ArithmeticException e) { e.getCause().getCause(); } });
        show(() -> { throw new NullPointerException(); });
        show(() -> Objects.requireNonNull(root));
        show(() -> Objects.requireNonNull(root, "root"));
    }
}
