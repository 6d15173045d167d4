package java.lang;

import java.io.Serializable;
import java.util.Objects;

public final class StackTraceElement implements Serializable {
    private final String className;
    private final String methodName;
    private final String fileName;
    private final int line;

    public StackTraceElement(String className, String methodName, String fileName, int line) {
        this.className = Objects.requireNonNull(className);
        this.methodName = Objects.requireNonNull(methodName);
        this.fileName = fileName;
        this.line = line;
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
                && Objects.equals(fileName, that.fileName);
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
        return className + '.' + methodName + '(' + place + ')';
    }
}
