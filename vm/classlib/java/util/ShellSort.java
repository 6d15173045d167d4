package java.util;

/** Sorts primitives in place, with no recursion and no allocation. Gaps shrink by a factor of 2.2. */
final class ShellSort {
    private ShellSort() {}

    private static int nextGap(int gap) {
        return gap == 2 ? 1 : (int) (gap * 5L / 11);
    }

    static void sort(int[] a, int from, int to) {
        for (int gap = nextGap(to - from); gap > 0; gap = nextGap(gap)) {
            for (int first = from + gap, i = first; i < to; i++) {
                int item = a[i];
                int j = i;
                for (; j >= first && a[j - gap] > item; j -= gap) a[j] = a[j - gap];
                a[j] = item;
            }
        }
    }

    static void sort(long[] a, int from, int to) {
        for (int gap = nextGap(to - from); gap > 0; gap = nextGap(gap)) {
            for (int first = from + gap, i = first; i < to; i++) {
                long item = a[i];
                int j = i;
                for (; j >= first && a[j - gap] > item; j -= gap) a[j] = a[j - gap];
                a[j] = item;
            }
        }
    }

    static void sort(short[] a, int from, int to) {
        for (int gap = nextGap(to - from); gap > 0; gap = nextGap(gap)) {
            for (int first = from + gap, i = first; i < to; i++) {
                short item = a[i];
                int j = i;
                for (; j >= first && a[j - gap] > item; j -= gap) a[j] = a[j - gap];
                a[j] = item;
            }
        }
    }

    static void sort(char[] a, int from, int to) {
        for (int gap = nextGap(to - from); gap > 0; gap = nextGap(gap)) {
            for (int first = from + gap, i = first; i < to; i++) {
                char item = a[i];
                int j = i;
                for (; j >= first && a[j - gap] > item; j -= gap) a[j] = a[j - gap];
                a[j] = item;
            }
        }
    }

    static void sort(byte[] a, int from, int to) {
        for (int gap = nextGap(to - from); gap > 0; gap = nextGap(gap)) {
            for (int first = from + gap, i = first; i < to; i++) {
                byte item = a[i];
                int j = i;
                for (; j >= first && a[j - gap] > item; j -= gap) a[j] = a[j - gap];
                a[j] = item;
            }
        }
    }

    static void sort(float[] a, int from, int to) {
        for (int gap = nextGap(to - from); gap > 0; gap = nextGap(gap)) {
            for (int first = from + gap, i = first; i < to; i++) {
                float item = a[i];
                int j = i;
                for (; j >= first && Float.compare(a[j - gap], item) > 0; j -= gap) a[j] = a[j - gap];
                a[j] = item;
            }
        }
    }

    static void sort(double[] a, int from, int to) {
        for (int gap = nextGap(to - from); gap > 0; gap = nextGap(gap)) {
            for (int first = from + gap, i = first; i < to; i++) {
                double item = a[i];
                int j = i;
                for (; j >= first && Double.compare(a[j - gap], item) > 0; j -= gap) a[j] = a[j - gap];
                a[j] = item;
            }
        }
    }
}
