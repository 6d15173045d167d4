package jdk.internal.logger;

final class BootstrapLoggerPatch {
    /** The JDK's own messages go straight to java.util.logging. */
    static boolean useLazyLoggers() {
        return false;
    }
}
