import java.util.Random;

/** Links so many nodes in the shape that is named, and collects once they are all in place. */
public final class Shapes {
    private Shapes left, right;

    private static Object root;

    /** Where the nth node of the shape lies, in the order of allocation. */
    private static int[] order(String direction, int count) {
        int[] places = new int[count];
        Random random = new Random(1);
        for (int n = 0; n < count; n++) {
            if (direction.equals("scattered")) {
                int other = random.nextInt(n + 1);
                places[n] = places[other];
                places[other] = n;
            } else if (direction.equals("zigzag")) {
                places[n] = n % 2 == 0 ? n / 2 : count - 1 - n / 2;
            } else {
                places[n] = direction.equals("downward") ? count - 1 - n : n;
            }
        }
        return places;
    }

    private static Object build(String direction, String shape, int count) {
        int[] places = order(direction, count);
        Shapes[] nodes = new Shapes[count], row = new Shapes[shape.equals("array") ? count : 0];
        for (int n = 0; n < count; n++) nodes[n] = new Shapes();
        Random random = new Random(2);
        for (int n = 0; n < count; n++) {
            Shapes node = nodes[places[n]];
            int left = n + 1, right = count;
            switch (shape) {
                case "array": row[n] = node; left = count; break;
                case "tree": left = 2 * n + 1; right = left + 1; break;
                case "comb": if (n % 2 == 0) right = n + 2; else left = count; break;
                case "graph": right = random.nextInt(count); break;
                default:
            }
            if (left < count) node.left = nodes[places[left]];
            if (right < count) node.right = nodes[places[right]];
        }
        return shape.equals("array") ? row : nodes[places[0]];
    }

    public static void main(String[] args) {
        root = build(args[0], args[1], Integer.parseInt(args[2]));
        // The first collection also pays for writing back what the building left in the cache.
        for (int i = 0; i < 4; i++) System.gc();
    }
}
