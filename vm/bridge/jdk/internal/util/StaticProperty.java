package jdk.internal.util;

/** The JDK's reads every property at once, and fails on those that describe the host. */
public final class StaticProperty {
    private StaticProperty() {}

    public static String javaHome() {
        return System.getProperty("java.home");
    }

    public static String userHome() {
        return System.getProperty("user.home");
    }

    public static String userDir() {
        return System.getProperty("user.dir");
    }

    public static String userName() {
        return System.getProperty("user.name");
    }

    public static String javaIoTmpDir() {
        return System.getProperty("java.io.tmpdir");
    }

    public static String javaLibraryPath() {
        return System.getProperty("java.library.path");
    }

    public static String nativeEncoding() {
        return System.getProperty("native.encoding");
    }

    public static String fileEncoding() {
        return System.getProperty("file.encoding");
    }

    public static String jdkSerialFilter() {
        return System.getProperty("jdk.serialFilter");
    }

    public static String jdkSerialFilterFactory() {
        return System.getProperty("jdk.serialFilterFactory");
    }

    public static String javaPropertiesDate() {
        return System.getProperty("java.properties.date");
    }

    public static String javaLocaleUseOldISOCodes() {
        return "";
    }

    public static String osName() {
        return System.getProperty("os.name");
    }

    public static String osArch() {
        return System.getProperty("os.arch");
    }

    public static String osVersion() {
        return System.getProperty("os.version");
    }
}
