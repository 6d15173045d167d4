package sun.util.logging.internal;

import java.util.logging.Logger;

final class LoggingProviderImplPatch {
    static Logger demandJULLoggerFor(String name, Module caller) {
        return Logger.getLogger(name);
    }
}
