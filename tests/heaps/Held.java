import java.util.Vector;

/** Holds known objects in a local, and lets go of them before it ends in the way that it is told. */
public class Held {
    static class Base {
        int first = 0x11111111;
        byte small = -2;
    }

    static class Sample extends Base {
        long wide = 0x0102030405060708L;
        boolean flag = true;
        char letter = '\uffe9';
        short half = -3;
        float single = 1.5f;
        double precise = -2.25;
        Object self = this;
        Object none;
        byte[] bytes = {1, -2, 3, 4, 5};
        char[] chars = {'a', 'b', 'c'};
        long[] longs = {-2, 1L << 32};
        boolean[] flags = {true, false, true};
        Object[] objects = {null, this};
        int[] squares = new int[1500];

        Sample() {
            for (int i = 0; i < squares.length; i++) squares[i] = i * i;
        }
    }

    static Object kept;

    public static void main(String[] args) {
        Sample sample = new Sample();
        if (args[0].equals("keep")) kept = sample;
        if (args[0].equals("litter")) for (int i = 0; i < 3000; i++) sample.none = new int[20 - i % 20].length > 20 ? args : null;
        if (args[0].equals("hoard")) for (Vector<int[]> all = new Vector<>(); ; all.addElement(new int[50])) sample.flag = true;
        System.out.println(sample.first);
        if (args[0].equals("exit")) System.exit(3);
    }
}
