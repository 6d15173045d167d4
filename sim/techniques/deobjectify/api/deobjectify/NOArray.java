package deobjectify;

/**
 * An array of objects without the objects: it holds their fields in arrays of primitive types.
 *
 * <p>This class has no storage. {@code wkheap deobjectify} generates a subclass for each element type,
 * and makes every {@code new NOArray<T>(size)} in a jar create that subclass.
 */
public class NOArray<T> {
    /** The number of elements. */
    public final int length;

    /** Every field of every element starts as zero, false or null. */
    public NOArray(int size) {
        if (getClass() == NOArray.class) {
            throw notRewritten();
        }
        if (size < 0) {
            throw new NegativeArraySizeException(Integer.toString(size));
        }
        length = size;
    }

    /** Copies the fields of element {@code i} into {@code t}, and returns {@code t}. */
    public T get(int i, T t) {
        throw withoutStorage(i, t);
    }

    /** Copies the fields of {@code t} into element {@code i}. */
    public void set(int i, T t) {
        throw withoutStorage(i, t);
    }

    /** The number of elements. */
    public final int size() {
        return length;
    }

    /** The number of elements. */
    public final int length() {
        return length;
    }

    /** For generated code: the length of an array that has {@code stride} cells for each element. */
    protected final int noArrayCells(int stride) {
        if (length > Integer.MAX_VALUE / stride) {
            throw new OutOfMemoryError("Requested array size exceeds VM limit");
        }
        return length * stride;
    }

    /** For generated code. */
    protected final RuntimeException noArrayOutside(int i) {
        return new ArrayIndexOutOfBoundsException("Index " + i + " out of bounds for length " + length);
    }

    /** For generated code: an element that was never set must not take a box's enclosing instance away. */
    protected static Object noArrayEither(Object stored, Object current) {
        return stored != null ? stored : current;
    }

    private RuntimeException withoutStorage(int i, T t) {
        if (i < 0 || i >= length) {
            return noArrayOutside(i);
        }
        return t == null ? new NullPointerException() : notRewritten();
    }

    private static RuntimeException notRewritten() {
        return new IllegalStateException("this NOArray has no element type: make it with new NOArray<T>(size),"
                + " and run the jar that `wkheap deobjectify IN.jar -o OUT.jar` writes");
    }
}
