package jdk.internal.logger;

import java.util.ServiceLoader;
import sun.util.logging.internal.LoggingProviderImpl;

/** System.getLogger leads to java.util.logging, unless the class path has a finder of its own. */
public final class LoggerFinderLoader {
    private LoggerFinderLoader() {}

    /** The core's System has no such member, so javac knows the type only by the name of its file. */
    public static System$LoggerFinder getLoggerFinder() {
        Object found = new LoggingProviderImpl();
        for (Object own : ServiceLoader.load(DefaultLoggerFinder.class.getSuperclass())) found = own;
        return cast(found);
    }

    @SuppressWarnings("unchecked")
    private static <T> T cast(Object finder) {
        return (T) finder;
    }
}
