import static support.Out.*;

/**
 * Allocates 48,000 bytes of zeros, then stores noise into them in the way that its argument names. On a smaller
 * compressed heap a store runs out of memory. That is reported on standard error, since no other JVM would.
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

    static int stored;

    static void spoil(Object target, int a, int[] source) {
        stored = 0;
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

    /** The first `done` elements hold their noise. Each of the others holds all of its noise, or none. */
    static boolean intact(Object target, int a, int done) {
        boolean good = true;
        if (target instanceof int[]) {
            for (int i = 0; i < WORDS; i++) good &= holds(((int[]) target)[i], noise(a, i), i < done);
        } else if (target instanceof byte[]) {
            for (int i = 0; i < 4 * WORDS; i++) good &= holds(((byte[]) target)[i], (byte) (noise(a, i) >> 9), i < done);
        } else if (target instanceof long[]) {
            for (int i = 0; i < WORDS / 2; i++) good &= holds(((long[]) target)[i], wideNoise(a, i), i < done);
        } else {
            int i = 0;
            for (Record r : (Record[]) target) {
                good &= holds(r.a, wideNoise(a, 8 * i), i + 1 < done) && holds(r.h, wideNoise(a, 8 * i + 7), i + 1 < done);
                i++;
            }
        }
        return good;
    }

    static boolean holds(long value, long noise, boolean must) { return value == noise || !must && value == 0; }

    public static void main(String[] args) {
        int[] source = args[0].equals("arraycopy") ? new int[WORDS] : null;
        Object[] targets = new Object[COUNT];
        for (int a = 0; a < COUNT; a++) targets[a] = make(args[0]);
        say("allocated");
        int reached = 0;
        try {
            for (; reached < COUNT; reached++) spoil(targets[reached], reached, source);
        } catch (OutOfMemoryError e) {
            if (args.length > 1) throw e;
        }
        boolean good = true;
        for (int a = 0; a < COUNT; a++) good &= intact(targets[a], a, a < reached ? Integer.MAX_VALUE : a == reached ? stored : 0);
        for (int a = 1; a < COUNT; a++) targets[a] = null;
        if (reached < COUNT) System.err.println("a store ran out of memory");
        say("intact: " + good);
        targets[1] = make(args[0]);
        spoil(targets[1], 1, source);
        say("carrying on: " + (intact(targets[0], 0, Integer.MAX_VALUE) && intact(targets[1], 1, Integer.MAX_VALUE)));
    }
}
