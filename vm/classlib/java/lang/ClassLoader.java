package java.lang;

import java.io.InputStream;
import wkheap.ResourceInput;

/** The one loader, which sees the library and the class path. Programs cannot define their own. */
public final class ClassLoader {
    private static final ClassLoader SYSTEM = new ClassLoader();

    private ClassLoader() {}

    public static ClassLoader getSystemClassLoader() {
        return SYSTEM;
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return ResourceInput.open(name.toString());
    }

    public InputStream getResourceAsStream(String name) {
        return getSystemResourceAsStream(name);
    }

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return Class.load(name);
    }
}
