package wkheap.bridge;

/** Read by the methods that are borrowed from the JDK, whose own class never runs its initialiser. */
final class Assertions {
    static final boolean DISABLED = true;
}
