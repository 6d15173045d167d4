package java.lang;

import java.io.Console;

final class SystemPatch {
    public static SecurityManager getSecurityManager() {
        return null;
    }

    /** As on java, whenever a stream is redirected. */
    public static Console console() {
        return null;
    }

    public static String mapLibraryName(String name) {
        return "lib".concat(name).concat(".so");
    }
}
