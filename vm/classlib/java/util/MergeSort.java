package java.util;

/** The stable sort for objects. It borrows half the range's length. */
final class MergeSort {
    private static final int SHORT_RUN = 8;

    private MergeSort() {}

    /** A null order means the natural one. */
    static int compare(Comparator<?> order, Object a, Object b) {
        return order == null ? ((Comparable<Object>) a).compareTo(b)
                             : ((Comparator<Object>) order).compare(a, b);
    }

    static void sort(Object[] a, int from, int to, Comparator<?> order) {
        sort(a, from, to, order, to - from > SHORT_RUN ? new Object[to - from >> 1] : null);
    }

    private static void sort(Object[] a, int from, int to, Comparator<?> order, Object[] spare) {
        if (to - from <= SHORT_RUN) {
            for (int i = from + 1; i < to; i++) {
                Object item = a[i];
                int at = i;
                while (at > from && compare(order, item, a[at - 1]) < 0) at--;
                for (int j = i; j > at; j--) a[j] = a[j - 1];
                a[at] = item;
            }
            return;
        }
        int half = to - from >> 1;
        int right = from + half;
        sort(a, from, right, order, spare);
        sort(a, right, to, order, spare);
        if (compare(order, a[right], a[right - 1]) >= 0) return;
        System.arraycopy(a, from, spare, 0, half);
        int left = 0;
        try {
            for (; left < half && right < to; from++)
                a[from] = compare(order, a[right], spare[left]) < 0 ? a[right++] : spare[left++];
        } finally {
            // Even if the comparator throws, no item is lost.
            System.arraycopy(spare, left, a, from, half - left);
        }
    }
}
