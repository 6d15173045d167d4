package jdk.xml.internal;

import java.io.File;

/** The XML classes start with their defaults: the JDK's own jaxp.properties is a file of the host. */
final class SecuritySupportPatch {
    private static final String NO_HOME = "/wkheap-jdk";

    static String getSystemProperty(String name) {
        return name.equals("java.home") ? NO_HOME : System.getProperty(name);
    }

    static boolean doesFileExist(File file) {
        return !file.getPath().startsWith(NO_HOME + '/') && file.exists();
    }

    static boolean isFileExists(File file) {
        return doesFileExist(file);
    }
}
