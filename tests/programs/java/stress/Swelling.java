import static support.Out.*;

/**
 * Allocates 48,000 bytes of zeros, then stores noise into them in the way that its argument names. On a smaller
 * compressed heap there is no room for one of those stores.
 */
public class Swelling {
    static class Record { long a, b, c, d, e, f, g, h; }

    static final int COUNT = 24, WORDS = 500;

    static int noise(int a, int i) { int x = (a * WORDS + i + 1) * 0x9E3779B9; return (x ^ x >>> 15) * 0x85EBCA6B | 1; }
    static long wideNoise(int a, int i) { return (long) noise(a, 2 * i) << 32 | noise(a, 2 * i + 1) & 0xFFFFFFFFL; }

    static Object make(String way) {
        if (way.equals("bytes")) return new byte[4 * WORDS];
        if (way.equals("longs")) return new long[WORDS / 2];
        if (!way.equals("fields")) return new int[WORDS];
        Record[] records = new Record[WORDS / 20];
        for (int i = 0; i < records.length; i++) records[i] = new Record();
        return records;
    }

    static void spoil(Object target, int a, int[] source) {
        int stored = 0;
        if (source != null) {
            for (int i = 0; i < WORDS; i++) source[i] = noise(a, i);
            System.arraycopy(source, 0, target, 0, WORDS);
        } else if (target instanceof int[]) {
            for (; stored < WORDS; stored++) ((int[]) target)[stored] = noise(a, stored);
        } else if (target instanceof byte[]) {
            for (; stored < 4 * WORDS; stored++) ((byte[]) target)[stored] = (byte) (noise(a, stored) >> 9);
        } else if (target instanceof long[]) {
            for (; stored < WORDS / 2; stored++) ((long[]) target)[stored] = wideNoise(a, stored);
        } else {
            for (Record r : (Record[]) target) {
                int i = 8 * stored++;
                r.a = wideNoise(a, i); r.b = wideNoise(a, i + 1); r.c = wideNoise(a, i + 2); r.d = wideNoise(a, i + 3);
                r.e = wideNoise(a, i + 4); r.f = wideNoise(a, i + 5); r.g = wideNoise(a, i + 6); r.h = wideNoise(a, i + 7);
            }
        }
    }

    static boolean intact(Object target, int a) {
        int[] ints = (int[]) target;
        for (int i = 0; i < WORDS; i++) if (ints[i] != noise(a, i)) return false;
        return true;
    }

    static void spoilAll(Object[] targets, int[] source) {
        try {
            synchronized (targets) {
                for (int a = 0; a < COUNT; a++) spoil(targets[a], a, source);
            }
        } catch (OutOfMemoryError e) {
            say("caught");
        } finally {
            say("finally");
        }
    }

    public static void main(String[] args) throws InterruptedException {
        String way = args[0].equals("thread") ? "ints" : args[0];
        int[] source = way.equals("arraycopy") ? new int[WORDS] : null;
        final Object[] targets = new Object[COUNT];
        for (int a = 0; a < COUNT; a++) targets[a] = make(way);
        say("allocated");
        if (args[0].equals("thread")) {
            Thread other = new Thread() { public void run() { spoilAll(targets, null); } };
            other.start();
            other.join();
        } else {
            spoilAll(targets, source);
        }
        boolean good = true;
        for (int a = 0; a < COUNT; a++) good &= intact(targets[a], a);
        say("intact: " + good);
    }
}
