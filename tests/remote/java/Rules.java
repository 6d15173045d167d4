import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Hashtable;
import wkheap.remote.ObjectPack;
import wkheap.remote.Portable;

/** What may travel, and what becomes of it. */
class Rules {
    static class Worker extends Thread implements Portable {}

    enum Colour implements Portable { RED }

    interface Task extends Runnable, Portable {}

    abstract static class Base implements Portable {
        short inherited = -7;
    }

    static class Loud extends Base {
        static int[] table = new int[40];

        static {
            System.err.println("Loud is initialised");
        }
    }

    static Object copy(Object root) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            ObjectPack.write(root, out);
        } catch (IOException e) {
            return e.getMessage() + " (" + out.size() + " bytes)";
        }
        return ObjectPack.read(new ByteArrayInputStream(out.toByteArray()));
    }

    public static void main(String[] args) throws IOException {
        if (args.length > 0) {
            ObjectPack.write(new Loud(), System.out);
            return;
        }
        Task task = () -> {};
        Object[] refused = {String.class, Thread.currentThread(), new Worker(), Colour.RED, task, new Hashtable<>()};
        for (Object each : refused) System.out.println(copy(new Object[] {"fine", each}));

        Node node = new Node(1);
        node.cache = Thread.currentThread();
        node.name.hashCode();
        int hash = node.hashCode();
        Node twin = (Node) copy(node);
        System.out.println("transient " + twin.cache);
        System.out.println("same identity hash " + (twin.hashCode() == hash));
        System.out.println("same string hash " + (twin.name.hashCode() == node.name.hashCode()));
        System.out.println("interned " + (copy("text") == "text"));
        System.out.println("inherited " + ((Loud) copy(new Loud())).inherited);
        System.out.println("zeros " + ((int[]) copy(new int[1000]))[999]);
    }
}
