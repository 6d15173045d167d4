package java.lang;

import java.io.Serializable;
import java.util.Objects;

public final class StackTraceElement implements Serializable {
    private final String className;
    private final String methodName;
    private final String fileName;
    private final int line;
    /** The loader, the module and its version. Null in the VM's own frames. */
    private String[] origin;

    public StackTraceElement(String className, String methodName, String fileName, int line) {
        this.className = Objects.requireNonNull(className);
        this.methodName = Objects.requireNonNull(methodName);
        this.fileName = fileName;
        this.line = line;
    }

    public StackTraceElement(String loaderName, String moduleName, String moduleVersion, String className,
            String methodName, String fileName, int line) {
        this(className, methodName, fileName, line);
        origin = new String[] {loaderName, moduleName, moduleVersion};
    }

    public String getClassName() {
        return className;
    }

    public String getMethodName() {
        return methodName;
    }

    public String getFileName() {
        return fileName;
    }

    public int getLineNumber() {
        return line;
    }

    public boolean isNativeMethod() {
        return line == -2;
    }

    public boolean equals(Object other) {
        if (!(other instanceof StackTraceElement)) return false;
        StackTraceElement that = (StackTraceElement) other;
        return line == that.line && className.equals(that.className) && methodName.equals(that.methodName)
                && Objects.equals(fileName, that.fileName)
                && (origin == that.origin || prefix().equals(that.prefix()));
    }

    public int hashCode() {
        return ((className.hashCode() * 31 + methodName.hashCode()) * 31 + Objects.hashCode(fileName)) * 31
                + line;
    }

    public String toString() {
        String place = isNativeMethod() ? "Native Method"
                : fileName == null      ? "Unknown Source"
                : line < 0              ? fileName
                                        : fileName + ':' + line;
        String text = className + '.' + methodName + '(' + place + ')';
        return origin == null ? text : prefix().concat(text);
    }

    public String getClassLoaderName() {
        return origin == null ? null : origin[0];
    }

    public String getModuleName() {
        return origin == null ? null : origin[1];
    }

    public String getModuleVersion() {
        return origin == null ? null : origin[2];
    }

    private String prefix() {
        String loader = Objects.toString(getClassLoaderName(), "");
        String module = Objects.toString(getModuleName(), "");
        String version = Objects.toString(getModuleVersion(), "");
        if (!module.isEmpty() && !version.isEmpty()) module += '@' + version;
        return !loader.isEmpty() ? loader + '/' + module + '/' : module.isEmpty() ? "" : module + '/';
    }
}
