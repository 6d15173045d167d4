package java.util.logging;

final class LogRecordPatch {
    /** The caller is the first frame outside logging that lies beyond a logger's. */
    static void inferCaller(LogRecord self) {
        self.setSourceClassName(null);
        boolean isBeyondLogger = false;
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String name = frame.getClassName();
            isBeyondLogger |= name.equals("java.util.logging.Logger");
            if (!isBeyondLogger || isOfLogging(name)) continue;
            self.setSourceClassName(name);
            self.setSourceMethodName(frame.getMethodName());
            return;
        }
    }

    private static boolean isOfLogging(String name) {
        return name.startsWith("java.util.logging.") || name.startsWith("sun.util.logging.")
                || name.startsWith("jdk.internal.logger.") || name.startsWith("java.lang.System$Logger")
                || name.startsWith("java.lang.reflect.") || name.startsWith("java.security.AccessController");
    }
}
