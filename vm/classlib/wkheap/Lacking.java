package wkheap;

/** The program asked for something that the JDK or a phone has, and wkheap lacks. The run's result names it. */
public final class Lacking extends UnsupportedOperationException {
    /** The name reads well after "wkheap lacks", as "the time zone Asia/Tokyo" does. */
    public Lacking(String name) {
        super(noted(name));
    }

    /** The message for an exception. The VM must know of the gap before the exception takes its trace. */
    public static String noted(String name) {
        note(name);
        return "wkheap lacks ".concat(name).concat(neededBy());
    }

    private static native String neededBy();

    /** For a gap that the API reports in its own way, with null or with an exception of its own. */
    public static native void note(String name);
}
