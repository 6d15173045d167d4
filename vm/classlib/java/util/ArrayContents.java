package java.util;

/** Equality, hashes and text of arrays, one level deep. */
final class ArrayContents {
    private ArrayContents() {}

    static boolean equal(int[] a, int[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        int i = a.length - 1;
        while (i >= 0 && a[i] == b[i]) i--;
        return i < 0;
    }

    static int hash(int[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (int item : a) hash = hash * 31 + item;
        return hash;
    }

    static String text(int[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < a.length; i++) (i == 0 ? text : text.append(", ")).append(a[i]);
        return text.append(']').toString();
    }

    static boolean equal(long[] a, long[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        int i = a.length - 1;
        while (i >= 0 && a[i] == b[i]) i--;
        return i < 0;
    }

    static int hash(long[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (long item : a) hash = hash * 31 + Long.hashCode(item);
        return hash;
    }

    static String text(long[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < a.length; i++) (i == 0 ? text : text.append(", ")).append(a[i]);
        return text.append(']').toString();
    }

    static boolean equal(short[] a, short[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        int i = a.length - 1;
        while (i >= 0 && a[i] == b[i]) i--;
        return i < 0;
    }

    static int hash(short[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (short item : a) hash = hash * 31 + item;
        return hash;
    }

    static String text(short[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < a.length; i++) (i == 0 ? text : text.append(", ")).append(a[i]);
        return text.append(']').toString();
    }

    static boolean equal(char[] a, char[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        int i = a.length - 1;
        while (i >= 0 && a[i] == b[i]) i--;
        return i < 0;
    }

    static int hash(char[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (char item : a) hash = hash * 31 + item;
        return hash;
    }

    static String text(char[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < a.length; i++) (i == 0 ? text : text.append(", ")).append(a[i]);
        return text.append(']').toString();
    }

    static boolean equal(byte[] a, byte[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        int i = a.length - 1;
        while (i >= 0 && a[i] == b[i]) i--;
        return i < 0;
    }

    static int hash(byte[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (byte item : a) hash = hash * 31 + item;
        return hash;
    }

    static String text(byte[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < a.length; i++) (i == 0 ? text : text.append(", ")).append(a[i]);
        return text.append(']').toString();
    }

    static boolean equal(float[] a, float[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        int i = a.length - 1;
        while (i >= 0 && Float.compare(a[i], b[i]) == 0) i--;
        return i < 0;
    }

    static int hash(float[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (float item : a) hash = hash * 31 + Float.hashCode(item);
        return hash;
    }

    static String text(float[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < a.length; i++) (i == 0 ? text : text.append(", ")).append(a[i]);
        return text.append(']').toString();
    }

    static boolean equal(double[] a, double[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        int i = a.length - 1;
        while (i >= 0 && Double.compare(a[i], b[i]) == 0) i--;
        return i < 0;
    }

    static int hash(double[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (double item : a) hash = hash * 31 + Double.hashCode(item);
        return hash;
    }

    static String text(double[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < a.length; i++) (i == 0 ? text : text.append(", ")).append(a[i]);
        return text.append(']').toString();
    }

    static boolean equal(boolean[] a, boolean[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        int i = a.length - 1;
        while (i >= 0 && a[i] == b[i]) i--;
        return i < 0;
    }

    static int hash(boolean[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (boolean item : a) hash = hash * 31 + Boolean.hashCode(item);
        return hash;
    }

    static String text(boolean[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < a.length; i++) (i == 0 ? text : text.append(", ")).append(a[i]);
        return text.append(']').toString();
    }

    static boolean equal(Object[] a, Object[] b) {
        if (a == null || b == null || a.length != b.length) return a == b;
        int i = a.length - 1;
        while (i >= 0 && Objects.equals(a[i], b[i])) i--;
        return i < 0;
    }

    static int hash(Object[] a) {
        if (a == null) return 0;
        int hash = 1;
        for (Object item : a) hash = hash * 31 + Objects.hashCode(item);
        return hash;
    }

    static String text(Object[] a) {
        if (a == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < a.length; i++) (i == 0 ? text : text.append(", ")).append(a[i]);
        return text.append(']').toString();
    }
}
