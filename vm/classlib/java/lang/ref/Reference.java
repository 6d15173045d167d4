package java.lang.ref;

import wkheap.Native;

public abstract class Reference<T> {
    final int handle;
    private boolean cleared;

    Reference(T referent) {
        cleared = referent == null;
        handle = cleared ? 0 : Native.weakCreate(this, referent);
    }

    static native void setSoft(int handle, boolean soft);

    public T get() {
        return cleared ? null : (T) Native.weakGet(handle);
    }

    public final boolean refersTo(T object) {
        return (cleared ? null : Native.weakGet(handle)) == object;
    }

    public void clear() {
        cleared = true;
    }
}
