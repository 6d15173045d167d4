package wkheap;

/** The VM's services to the library. They trust their arguments: callers check bounds first. */
public final class Native {
    private Native() {}

    /** Streams are 1 for standard output and 2 for standard error. */
    public static native void write(int stream, byte[] b, int off, int len);
    public static native void writeByte(int stream, int b);
    /** Writes UTF-8, as does writeString. */
    public static native void writeChars(int stream, char[] c, int off, int len);
    public static native void writeString(int stream, String s);
    /** Reads standard input. Returns -1 at its end. */
    public static native int read(byte[] b, int off, int len);
    /** Returns -1 if the class path has no such file. Names have no leading slash. */
    public static native int resourceLength(String name);
    public static native void resourceRead(String name, int position, byte[] b, int off, int len);
    public static native Object newArray(Class<?> component, int length);
    /** Call sites, innermost first, without those that are making the Throwable. */
    public static native int[] backtrace(Throwable made);
    public static native String siteClass(int site);
    public static native String siteMethod(int site);
    public static native String siteFile(int site);
    public static native int siteLine(int site);
    public static native boolean isMidlet();
    /**
     * For code that calls the program back. In a MIDlet it logs and notes the exception, and returns true.
     * It returns false in a plain program and for an error that must end the run: the caller then rethrows.
     */
    public static native boolean survive(Throwable thrown);
    /** The handle lasts as long as the holder does. */
    public static native int weakCreate(Object holder, Object referent);
    public static native Object weakGet(int handle);
    /** Runs the shutdown hooks, and halts. */
    public static native void exit(int status);
    public static native void halt(int status);

    /** The Java that the program runs as: 17, or a later one that its main class needs. */
    public static native int release();
    /** What was null at a site, or null unless the VM met that there and explains it. */
    public static native String siteNull(int site);
}
