package java.lang.ref;

import wkheap.Native;

/** The VM keeps its contents. As on java, the newest comes out first. */
public class ReferenceQueue<T> {
    final int handle = Native.weakCreate(this, this);

    public ReferenceQueue() {}

    private static native Reference<?> take(int handle);
    /** Returns when the queue may have something, or the time is up. With 0 there is no limit. */
    private native void await(int handle, long millis) throws InterruptedException;

    public Reference<? extends T> poll() {
        return (Reference<? extends T>) take(handle);
    }

    public Reference<? extends T> remove() throws InterruptedException {
        return remove(0);
    }

    public Reference<? extends T> remove(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("Negative timeout value");
        long start = System.currentTimeMillis();
        while (true) {
            Reference<?> found = take(handle);
            long left = millis == 0 ? 0 : millis - (System.currentTimeMillis() - start);
            if (found != null || millis > 0 && left <= 0) return (Reference<? extends T>) found;
            await(handle, left);
        }
    }
}
