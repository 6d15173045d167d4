import java.util.*;

public class Nulls {
    static class Node { Node next; int value; }
    static Node head = new Node();
    static class Resource implements AutoCloseable {
        final String name;
        Resource(String name) { this.name = name; System.out.println("open " + name); }
        public void close() { throw new IllegalStateException("close " + name); }
    }

    public static void main(String[] args) {
        try {
            System.out.println(head.next.value);
        } catch (NullPointerException e) {
            System.out.println("Error: " + e.getMessage());
        }
        Map<String, Integer> ages = new HashMap<>();
        try {
            int age = ages.get("x");
        } catch (NullPointerException e) {
            System.out.println("Error: " + e.getMessage());
        }
        try (var a = new Resource("a"); var b = new Resource("b")) {
            throw new RuntimeException("body", new java.io.IOException("disk"));
        } catch (Exception e) {
            e.printStackTrace(System.out);
            System.out.println(e.getStackTrace()[0].getMethodName() + " " + e.getSuppressed().length);
        }
        assert args.length > 5 : "not enabled";
    }
}
