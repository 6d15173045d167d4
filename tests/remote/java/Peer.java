import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.util.Random;
import wkheap.remote.ObjectPack;

/** Either end of a link. Packs leave on standard output and arrive on standard input. */
class Peer {
    static Object kept;

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "send":
                ObjectPack.write(Graphs.ring(Integer.parseInt(args[1])), System.out);
                break;
            case "describe":
                kept = ObjectPack.read(System.in);
                System.gc();
                System.out.println(Graphs.describe(kept));
                break;
            case "keep":
                kept = ObjectPack.read(System.in);
                break;
            case "forward":
                ObjectPack.write(ObjectPack.read(System.in), System.out);
                break;
            case "drop":
                WeakReference<Object> weak = new WeakReference<>(ObjectPack.read(System.in));
                System.gc();
                System.out.println(weak.get());
                break;
            case "churn":
                churn(Integer.parseInt(args[1]));
                break;
            case "squeeze":
                squeeze();
                break;
            case "threads":
                threads();
                break;
            default:
                each();
        }
    }

    /** Reads the resources 0, 1 and so on, and says how each went. A witness shares the heap. */
    static void each() {
        Node witness = Graphs.ring(4);
        String before = Graphs.describe(witness);
        InputStream in;
        for (int i = 0; (in = Peer.class.getResourceAsStream("/" + i)) != null; i++) {
            Throwable failure = null;
            try {
                kept = ObjectPack.read(in);
                System.gc();
                System.out.println("ok " + walk(kept, 30) + " left " + in.available());
            } catch (IOException | OutOfMemoryError e) {
                failure = e;
            }
            kept = null;
            System.gc();
            if (failure != null) System.out.println(failure);
        }
        System.out.println("witness " + before.equals(Graphs.describe(witness)));
    }

    /** Trusts the declared types, as any program does. */
    static int walk(Object root, int steps) {
        int sum = 0;
        for (Node node = root instanceof Node ? (Node) root : null; node != null && steps-- > 0; node = node.next) {
            sum = sum * 31 + node.number + node.small + (node.name == null ? 0 : node.name.intern().length());
            if (node.payload != null) sum += node.payload.getClass().getName().length();
        }
        return sum;
    }

    /** Keeps pieces of many packs, changes some and leaves others untouched, among local garbage. */
    static void churn(int rounds) throws IOException {
        Random random = new Random(1);
        Node[] pieces = new Node[6];
        for (int round = 0; round < rounds; round++) {
            Node node = (Node) ObjectPack.read(System.in);
            for (int i = random.nextInt(30); i > 0; i--) node = node.next;
            pieces[random.nextInt(pieces.length)] = node;
            for (int i = random.nextInt(8); i > 0; i--) {
                if (node.payload instanceof Node[]) node.payload = null;
                if (random.nextInt(3) == 0) node.next = node.next.next;
                node = node.next;
            }
            node.next = random.nextBoolean() ? null : new Node(round);
            node.payload = null;
            for (int i = 0; i < 30; i++) kept = new int[] {random.nextInt(), i};
            if (round % 3 == 0) System.gc();
        }
        for (Node piece : pieces) System.out.println(piece == null ? "none" : Graphs.describe(piece));
    }

    /** Keeps only a ring's names, so that its pages are partly dead and unchanged, and then fills the heap. */
    static void squeeze() throws IOException {
        Node node = (Node) ObjectPack.read(System.in);
        String[] names = new String[60];
        for (int i = 0; i < names.length; i++, node = node.next) names[i] = node.name;
        node = null;
        try {
            for (Random random = new Random(1);;) {
                byte[] noise = new byte[400];
                kept = new Object[] {kept, noise};
                for (int i = 0; i < noise.length; i += 4) noise[i + 3] = noise[i + 2] = (byte) random.nextInt();
            }
        } catch (OutOfMemoryError e) {
            kept = null;
        }
        System.out.println(String.join(",", names));
    }

    /** Two reads at once, from streams that collect and give way in the middle of a block. */
    static void threads() throws Exception {
        final byte[] pack = new byte[new DataInputStream(System.in).readInt()];
        new DataInputStream(System.in).readFully(pack);
        Runnable reader = () -> {
            InputStream slow = new ByteArrayInputStream(pack) {
                public int read(byte[] b, int off, int len) {
                    System.gc();
                    Thread.yield();
                    return super.read(b, off, Math.min(len, 200));
                }
            };
            try {
                System.out.println(Graphs.describe(ObjectPack.read(slow)));
            } catch (IOException e) {
                System.out.println(e);
            }
        };
        new Thread(reader).start();
        reader.run();
    }
}
