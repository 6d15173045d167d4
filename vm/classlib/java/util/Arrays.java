package java.util;

import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import wkheap.Native;

public class Arrays {
    private Arrays() {}

    static void checkRange(int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ')');
        if (from < 0) throw new ArrayIndexOutOfBoundsException(from);
        if (to > length) throw new ArrayIndexOutOfBoundsException(to);
    }

    private static int span(int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    private static <A> A copy(Object source, int length, int from, A target, int size) {
        System.arraycopy(source, from, target, 0, Math.min(size, length - from));
        return target;
    }

    @SafeVarargs
    public static <T> List<T> asList(T... items) {
        return new ArrayView<>(Objects.requireNonNull(items));
    }

    public static <T> T[] copyOf(T[] a, int size) {
        return copy(a, a.length, 0, (T[]) Native.newArray(a.getClass().getComponentType(), checkSize(size)),
                size);
    }

    public static <T, U> T[] copyOf(U[] a, int size, Class<? extends T[]> type) {
        return copy(a, a.length, 0, (T[]) Native.newArray(type.getComponentType(), checkSize(size)), size);
    }

    private static int checkSize(int size) {
        if (size < 0) throw new NegativeArraySizeException(Integer.toString(size));
        return size;
    }

    public static <T> T[] copyOfRange(T[] a, int from, int to) {
        return copy(a, a.length, from, (T[]) Native.newArray(a.getClass().getComponentType(), span(from, to)),
                to - from);
    }

    public static void sort(Object[] a) {
        sort(a, 0, a.length, null);
    }

    public static void sort(Object[] a, int from, int to) {
        sort(a, from, to, null);
    }

    public static <T> void sort(T[] a, Comparator<? super T> order) {
        sort(a, 0, a.length, order);
    }

    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
        checkRange(a.length, from, to);
        MergeSort.sort(a, from, to, order);
    }

    public static int binarySearch(Object[] a, Object key) {
        return binarySearch(a, key, null);
    }

    public static <T> int binarySearch(T[] a, T key, Comparator<? super T> order) {
        return Collections.binarySearch(asList(a), key, order);
    }

    public static int binarySearch(Object[] a, int from, int to, Object key) {
        return binarySearch(a, from, to, key, null);
    }

    public static <T> int binarySearch(T[] a, int from, int to, T key, Comparator<? super T> order) {
        checkRange(a.length, from, to);
        int found = Collections.binarySearch(asList(a).subList(from, to), key, order);
        return found < 0 ? found - from : found + from;
    }

    public static <T> void setAll(T[] a, IntFunction<? extends T> make) {
        for (int i = 0; i < a.length; i++) a[i] = make.apply(i);
    }

    public static void setAll(int[] a, IntUnaryOperator make) {
        for (int i = 0; i < a.length; i++) a[i] = make.applyAsInt(i);
    }

    public static void setAll(long[] a, IntToLongFunction make) {
        for (int i = 0; i < a.length; i++) a[i] = make.applyAsLong(i);
    }

    public static void setAll(double[] a, IntToDoubleFunction make) {
        for (int i = 0; i < a.length; i++) a[i] = make.applyAsDouble(i);
    }

    public static boolean deepEquals(Object[] a, Object[] b) {
        return DeepArrays.equal(a, b);
    }

    public static int deepHashCode(Object[] a) {
        return DeepArrays.hash(a);
    }

    public static String deepToString(Object[] a) {
        return DeepArrays.text(a, new ArrayList<>());
    }

    public static void fill(int[] a, int value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(int[] a, int from, int to, int value) {
        checkRange(a.length, from, to);
        while (from < to) a[from++] = value;
    }

    public static boolean equals(int[] a, int[] b) {
        return ArrayContents.equal(a, b);
    }

    public static int hashCode(int[] a) {
        return ArrayContents.hash(a);
    }

    public static String toString(int[] a) {
        return ArrayContents.text(a);
    }

    public static int[] copyOf(int[] a, int size) {
        return copy(a, a.length, 0, new int[size], size);
    }

    public static int[] copyOfRange(int[] a, int from, int to) {
        return copy(a, a.length, from, new int[span(from, to)], to - from);
    }

    public static void sort(int[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(int[] a, int from, int to) {
        checkRange(a.length, from, to);
        ShellSort.sort(a, from, to);
    }

    public static int binarySearch(int[] a, int key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(int[] a, int from, int to, int key) {
        checkRange(a.length, from, to);
        return ArraySearch.search(a, from, to, key);
    }

    public static void fill(long[] a, long value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(long[] a, int from, int to, long value) {
        checkRange(a.length, from, to);
        while (from < to) a[from++] = value;
    }

    public static boolean equals(long[] a, long[] b) {
        return ArrayContents.equal(a, b);
    }

    public static int hashCode(long[] a) {
        return ArrayContents.hash(a);
    }

    public static String toString(long[] a) {
        return ArrayContents.text(a);
    }

    public static long[] copyOf(long[] a, int size) {
        return copy(a, a.length, 0, new long[size], size);
    }

    public static long[] copyOfRange(long[] a, int from, int to) {
        return copy(a, a.length, from, new long[span(from, to)], to - from);
    }

    public static void sort(long[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(long[] a, int from, int to) {
        checkRange(a.length, from, to);
        ShellSort.sort(a, from, to);
    }

    public static int binarySearch(long[] a, long key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(long[] a, int from, int to, long key) {
        checkRange(a.length, from, to);
        return ArraySearch.search(a, from, to, key);
    }

    public static void fill(short[] a, short value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(short[] a, int from, int to, short value) {
        checkRange(a.length, from, to);
        while (from < to) a[from++] = value;
    }

    public static boolean equals(short[] a, short[] b) {
        return ArrayContents.equal(a, b);
    }

    public static int hashCode(short[] a) {
        return ArrayContents.hash(a);
    }

    public static String toString(short[] a) {
        return ArrayContents.text(a);
    }

    public static short[] copyOf(short[] a, int size) {
        return copy(a, a.length, 0, new short[size], size);
    }

    public static short[] copyOfRange(short[] a, int from, int to) {
        return copy(a, a.length, from, new short[span(from, to)], to - from);
    }

    public static void sort(short[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(short[] a, int from, int to) {
        checkRange(a.length, from, to);
        ShellSort.sort(a, from, to);
    }

    public static int binarySearch(short[] a, short key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(short[] a, int from, int to, short key) {
        checkRange(a.length, from, to);
        return ArraySearch.search(a, from, to, key);
    }

    public static void fill(char[] a, char value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(char[] a, int from, int to, char value) {
        checkRange(a.length, from, to);
        while (from < to) a[from++] = value;
    }

    public static boolean equals(char[] a, char[] b) {
        return ArrayContents.equal(a, b);
    }

    public static int hashCode(char[] a) {
        return ArrayContents.hash(a);
    }

    public static String toString(char[] a) {
        return ArrayContents.text(a);
    }

    public static char[] copyOf(char[] a, int size) {
        return copy(a, a.length, 0, new char[size], size);
    }

    public static char[] copyOfRange(char[] a, int from, int to) {
        return copy(a, a.length, from, new char[span(from, to)], to - from);
    }

    public static void sort(char[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(char[] a, int from, int to) {
        checkRange(a.length, from, to);
        ShellSort.sort(a, from, to);
    }

    public static int binarySearch(char[] a, char key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(char[] a, int from, int to, char key) {
        checkRange(a.length, from, to);
        return ArraySearch.search(a, from, to, key);
    }

    public static void fill(byte[] a, byte value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(byte[] a, int from, int to, byte value) {
        checkRange(a.length, from, to);
        while (from < to) a[from++] = value;
    }

    public static boolean equals(byte[] a, byte[] b) {
        return ArrayContents.equal(a, b);
    }

    public static int hashCode(byte[] a) {
        return ArrayContents.hash(a);
    }

    public static String toString(byte[] a) {
        return ArrayContents.text(a);
    }

    public static byte[] copyOf(byte[] a, int size) {
        return copy(a, a.length, 0, new byte[size], size);
    }

    public static byte[] copyOfRange(byte[] a, int from, int to) {
        return copy(a, a.length, from, new byte[span(from, to)], to - from);
    }

    public static void sort(byte[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(byte[] a, int from, int to) {
        checkRange(a.length, from, to);
        ShellSort.sort(a, from, to);
    }

    public static int binarySearch(byte[] a, byte key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(byte[] a, int from, int to, byte key) {
        checkRange(a.length, from, to);
        return ArraySearch.search(a, from, to, key);
    }

    public static void fill(float[] a, float value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(float[] a, int from, int to, float value) {
        checkRange(a.length, from, to);
        while (from < to) a[from++] = value;
    }

    public static boolean equals(float[] a, float[] b) {
        return ArrayContents.equal(a, b);
    }

    public static int hashCode(float[] a) {
        return ArrayContents.hash(a);
    }

    public static String toString(float[] a) {
        return ArrayContents.text(a);
    }

    public static float[] copyOf(float[] a, int size) {
        return copy(a, a.length, 0, new float[size], size);
    }

    public static float[] copyOfRange(float[] a, int from, int to) {
        return copy(a, a.length, from, new float[span(from, to)], to - from);
    }

    public static void sort(float[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(float[] a, int from, int to) {
        checkRange(a.length, from, to);
        ShellSort.sort(a, from, to);
    }

    public static int binarySearch(float[] a, float key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(float[] a, int from, int to, float key) {
        checkRange(a.length, from, to);
        return ArraySearch.search(a, from, to, key);
    }

    public static void fill(double[] a, double value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(double[] a, int from, int to, double value) {
        checkRange(a.length, from, to);
        while (from < to) a[from++] = value;
    }

    public static boolean equals(double[] a, double[] b) {
        return ArrayContents.equal(a, b);
    }

    public static int hashCode(double[] a) {
        return ArrayContents.hash(a);
    }

    public static String toString(double[] a) {
        return ArrayContents.text(a);
    }

    public static double[] copyOf(double[] a, int size) {
        return copy(a, a.length, 0, new double[size], size);
    }

    public static double[] copyOfRange(double[] a, int from, int to) {
        return copy(a, a.length, from, new double[span(from, to)], to - from);
    }

    public static void sort(double[] a) {
        sort(a, 0, a.length);
    }

    public static void sort(double[] a, int from, int to) {
        checkRange(a.length, from, to);
        ShellSort.sort(a, from, to);
    }

    public static int binarySearch(double[] a, double key) {
        return binarySearch(a, 0, a.length, key);
    }

    public static int binarySearch(double[] a, int from, int to, double key) {
        checkRange(a.length, from, to);
        return ArraySearch.search(a, from, to, key);
    }

    public static void fill(boolean[] a, boolean value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(boolean[] a, int from, int to, boolean value) {
        checkRange(a.length, from, to);
        while (from < to) a[from++] = value;
    }

    public static boolean equals(boolean[] a, boolean[] b) {
        return ArrayContents.equal(a, b);
    }

    public static int hashCode(boolean[] a) {
        return ArrayContents.hash(a);
    }

    public static String toString(boolean[] a) {
        return ArrayContents.text(a);
    }

    public static boolean[] copyOf(boolean[] a, int size) {
        return copy(a, a.length, 0, new boolean[size], size);
    }

    public static boolean[] copyOfRange(boolean[] a, int from, int to) {
        return copy(a, a.length, from, new boolean[span(from, to)], to - from);
    }

    public static void fill(Object[] a, Object value) {
        fill(a, 0, a.length, value);
    }

    public static void fill(Object[] a, int from, int to, Object value) {
        checkRange(a.length, from, to);
        while (from < to) a[from++] = value;
    }

    public static boolean equals(Object[] a, Object[] b) {
        return ArrayContents.equal(a, b);
    }

    public static int hashCode(Object[] a) {
        return ArrayContents.hash(a);
    }

    public static String toString(Object[] a) {
        return ArrayContents.text(a);
    }
}
