package java.lang.ref;

import wkheap.Native;

public abstract class Reference<T> {
    final int handle;
    private boolean cleared;

    Reference(T referent) {
        cleared = referent == null;
        handle = cleared ? 0 : Native.weakCreate(this, referent);
    }

    Reference(T referent, ReferenceQueue<? super T> queue) {
        cleared = referent == null;
        handle = Native.weakCreate(this, cleared ? this : referent);
        if (queue != null) register(handle, queue.handle);
        reachabilityFence(referent);
    }

    static native void soften(int handle);
    private static native void register(int handle, int queue);
    private static native void release(int handle);
    private native boolean append(int handle);
    public native boolean isEnqueued();

    /** A variable is a root until its last use, which this call is. */
    public static void reachabilityFence(Object object) {}

    public T get() {
        return cleared ? null : (T) Native.weakGet(handle);
    }

    public final boolean refersTo(T object) {
        return (cleared ? null : Native.weakGet(handle)) == object;
    }

    public void clear() {
        cleared = true;
        release(handle);
    }

    public boolean enqueue() {
        cleared = true;
        release(handle);
        return append(handle);
    }

    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }
}
