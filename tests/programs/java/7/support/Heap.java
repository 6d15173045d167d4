package support;

public final class Heap {
    private static Object ballast;

    private Heap() {}

    /** Leaves garbage below whatever is allocated next, so that a compaction will move it. */
    public static void litter() {
        ballast = new int[7];
        ballast = null;
    }

    /** Collects, then allocates over what was freed, so that a stale reference reads rubbish. */
    public static int churn() {
        System.gc();
        for (int size = 1; size < 40; size += 6) {
            int[] rubbish = new int[size];
            for (int i = 0; i < size; i++) {
                rubbish[i] = 0x5A5A5A5A;
            }
            ballast = rubbish;
        }
        ballast = null;
        return 0;
    }
}
