package java.lang.invoke;

/** javac names these methods at every lambda. The VM links such call sites itself and never calls them. */
public final class LambdaMetafactory {
    private LambdaMetafactory() {}

    public static CallSite metafactory(MethodHandles.Lookup caller, String name, MethodType factory,
            MethodType erased, MethodHandle body, MethodType actual) {
        throw new UnsupportedOperationException("method handles");
    }

    public static CallSite altMetafactory(
            MethodHandles.Lookup caller, String name, MethodType factory, Object... rest) {
        throw new UnsupportedOperationException("method handles");
    }
}
