package java.util;

/** Binary search, for each primitive type. A miss gives the complement of the place to insert at. */
final class ArraySearch {
    private ArraySearch() {}

    static int search(int[] a, int from, int to, int key) {
        while (from < to) {
            int middle = from + to - 1 >>> 1;
            int side = Integer.compare(a[middle], key);
            if (side == 0) return middle;
            if (side < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    static int search(long[] a, int from, int to, long key) {
        while (from < to) {
            int middle = from + to - 1 >>> 1;
            int side = Long.compare(a[middle], key);
            if (side == 0) return middle;
            if (side < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    static int search(short[] a, int from, int to, short key) {
        while (from < to) {
            int middle = from + to - 1 >>> 1;
            int side = Short.compare(a[middle], key);
            if (side == 0) return middle;
            if (side < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    static int search(char[] a, int from, int to, char key) {
        while (from < to) {
            int middle = from + to - 1 >>> 1;
            int side = Character.compare(a[middle], key);
            if (side == 0) return middle;
            if (side < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    static int search(byte[] a, int from, int to, byte key) {
        while (from < to) {
            int middle = from + to - 1 >>> 1;
            int side = Byte.compare(a[middle], key);
            if (side == 0) return middle;
            if (side < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    static int search(float[] a, int from, int to, float key) {
        while (from < to) {
            int middle = from + to - 1 >>> 1;
            int side = Float.compare(a[middle], key);
            if (side == 0) return middle;
            if (side < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }

    static int search(double[] a, int from, int to, double key) {
        while (from < to) {
            int middle = from + to - 1 >>> 1;
            int side = Double.compare(a[middle], key);
            if (side == 0) return middle;
            if (side < 0) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return ~from;
    }
}
