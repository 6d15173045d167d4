package java.lang.ref;

/** Cleared only when the memory would otherwise run out. */
public class SoftReference<T> extends Reference<T> {
    public SoftReference(T referent) {
        super(referent);
        soften(handle);
    }

    public SoftReference(T referent, ReferenceQueue<? super T> queue) {
        super(referent, queue);
        soften(handle);
        reachabilityFence(referent);
    }
}
