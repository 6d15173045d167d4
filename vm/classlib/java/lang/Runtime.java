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
        Native.exit(status);
    }

    public void addShutdownHook(Thread hook) {
        ShutdownHooks.add(hook);
    }

    public boolean removeShutdownHook(Thread hook) {
        return ShutdownHooks.remove(hook);
    }

    public void halt(int status) {
        Native.halt(status);
    }
}
