package java.lang.ref;

/** Cleared only when the memory would otherwise run out. */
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
