package jdk.internal.misc;

/** The machine has booted by the time that anything of the JDK's runs. */
public class VM {
    private static final int BOOTED = 4;

    public static boolean isBooted() {
        return true;
    }

    public static boolean isModuleSystemInited() {
        return true;
    }

    public static boolean isJavaLangInvokeInited() {
        return true;
    }

    public static int initLevel() {
        return BOOTED;
    }

    public static boolean isSystemDomainLoader(ClassLoader loader) {
        return loader == null;
    }

    public static String getSavedProperty(String key) {
        return System.getProperty(key);
    }

    /** Returns -1 if the time is too far from the offset to be told in nanoseconds. */
    public static long getNanoTimeAdjustment(long offsetSeconds) {
        long millis = System.currentTimeMillis() - offsetSeconds * 1000;
        return Math.abs(millis / 1000) >= 1L << 32 ? -1 : millis * 1000000;
    }
}
