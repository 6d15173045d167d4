package wkheap;

/** The library has nothing to give for a name. These note a gap, if a phone might have had something. */
public final class Probes {
    private Probes() {}

    /** Does nothing in a plain program. */
    public static native void property(String key);
    /** Takes a scheme alone too. */
    public static native void url(String url);
    public static native void control(String name);
    public static native void mediaType(String contentType);
}
