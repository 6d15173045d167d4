package java.lang;

import wkheap.Native;

public class Runtime {
    private static final Runtime INSTANCE = new Runtime();

    private Runtime() {}

    public static Runtime getRuntime() {
        return INSTANCE;
    }

    public native void gc();
    public native long freeMemory();
    public native long totalMemory();

    public long maxMemory() {
        return totalMemory();
    }

    public int availableProcessors() {
        return 1;
    }

    public void exit(int status) {
        Native.halt(status);
    }

    public void halt(int status) {
        Native.halt(status);
    }
}
