import wkheap.remote.Portable;

/** Its fields are part of format 1's golden pack: leave them as they are. */
class Node implements Portable {
    Node next;
    Object payload;
    String name;
    int number;
    boolean flag;
    byte small;
    long wide;
    transient Object cache;

    Node(int number) {
        this.number = number;
        name = "node " + number;
        flag = number % 2 == 1;
        small = (byte) -number;
        wide = number * 0x100000001L;
        cache = this;
    }
}
