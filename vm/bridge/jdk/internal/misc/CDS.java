package jdk.internal.misc;

/** There is no archive of classes and objects. */
public class CDS {
    public static void initializeFromArchive(Class<?> type) {}

    public static long getRandomSeedForDumping() {
        return 0;
    }
}
