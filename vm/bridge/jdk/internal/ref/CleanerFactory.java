package jdk.internal.ref;

import java.lang.ref.Cleaner;

/** The JDK's own cleaner has no thread, since each memory collects at other times and would run other bytecodes. */
public final class CleanerFactory {
    private static final Cleaner CLEANER = Cleaner.create(task -> null);

    public static Cleaner cleaner() {
        return CLEANER;
    }
}
