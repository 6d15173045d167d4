package wkheap;

/** Range checks that several packages share. */
public final class Bounds {
    private Bounds() {}

    public static void slice(int off, int len, int length) {
        if ((off | len) < 0 || len > length - off) {
            throw new IndexOutOfBoundsException(
                    "Range [" + off + ", " + off + " + " + len + ") out of bounds for length " + length);
        }
    }

    public static IndexOutOfBoundsException outside(int index, int length) {
        return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
    }

    public static IndexOutOfBoundsException outsideList(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }
}
