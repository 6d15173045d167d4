package java.lang.ref;

/** Cleared by any collection that the memory starts by itself, but not by System.gc(). */
public class SoftReference<T> extends Reference<T> {
    public SoftReference(T referent) {
        super(referent);
        setSoft(handle, true);
    }

    public void clear() {
        super.clear();
        setSoft(handle, false);
    }
}
