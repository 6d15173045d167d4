package java.lang.invoke;

import wkheap.Lacking;

/** javac names these methods at every lambda. The VM links such call sites itself and never calls them. */
public final class LambdaMetafactory {
    private LambdaMetafactory() {}

    public static CallSite metafactory(MethodHandles.Lookup caller, String name, MethodType factory,
            MethodType erased, MethodHandle body, MethodType actual) {
        throw new Lacking("calls of LambdaMetafactory");
    }

    public static CallSite altMetafactory(
            MethodHandles.Lookup caller, String name, MethodType factory, Object... rest) {
        throw new Lacking("calls of LambdaMetafactory");
    }
}
