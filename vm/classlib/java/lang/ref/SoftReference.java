package java.lang.ref;

/** Cleared as readily as a weak reference: memory is always short here. */
public class SoftReference<T> extends Reference<T> {
    public SoftReference(T referent) {
        super(referent);
    }
}
