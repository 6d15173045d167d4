import java.io.DataInputStream;
import java.io.IOException;

/** Links so many nodes as standard input says, and collects once they are all in place. */
public final class Shapes {
    private Shapes left, right;

    private static Shapes[] roots;

    /** The input is numbers of nodes, or -1 for null: each node's left and right, and then the roots. */
    private static void build(int count, int rootCount) throws IOException {
        DataInputStream in = new DataInputStream(System.in);
        Shapes[] nodes = new Shapes[count];
        for (int n = 0; n < count; n++) nodes[n] = new Shapes();
        roots = new Shapes[rootCount];
        byte[] bytes = new byte[1024];
        int links = 2 * count, all = links + rootCount;
        for (int n = 0; n < all; n++) {
            int at = 4 * n % bytes.length;
            if (at == 0) in.readFully(bytes, 0, Math.min(bytes.length, 4 * (all - n)));
            if (bytes[at] < 0) continue;
            Shapes target = nodes[(bytes[at + 1] & 255) << 16 | (bytes[at + 2] & 255) << 8 | bytes[at + 3] & 255];
            if (n >= links) roots[n - links] = target;
            else if (n % 2 == 0) nodes[n / 2].left = target;
            else nodes[n / 2].right = target;
        }
    }

    public static void main(String[] args) throws IOException {
        build(Integer.parseInt(args[0]), Integer.parseInt(args[1]));
        // The first collection also pays for writing back what the building left in the cache.
        for (int i = 0; i < 4; i++) System.gc();
    }
}
