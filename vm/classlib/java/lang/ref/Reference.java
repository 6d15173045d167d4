package java.lang.ref;

import wkheap.Native;

public abstract class Reference<T> {
    private final int handle;
    private boolean cleared;

    Reference(T referent) {
        cleared = referent == null;
        handle = cleared ? 0 : Native.weakCreate(this, referent);
    }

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
