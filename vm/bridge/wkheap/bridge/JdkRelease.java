package wkheap.bridge;

/** For a stand-in whose original has changed its behaviour. */
public final class JdkRelease {
    private JdkRelease() {}

    /** Of the JDK in use, such as 17. */
    public static native int number();
}
