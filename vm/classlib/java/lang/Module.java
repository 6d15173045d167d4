package java.lang;

import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.Objects;
import wkheap.ResourceInput;

/** The class path is the unnamed module. The library's modules read each other, and open nothing to it. */
public final class Module implements AnnotatedElement {
    private static Module newest;

    private final String name;
    private final Module older;

    private Module(String name, Module older) {
        this.name = name;
        this.older = older;
    }

    /** The name is interned, or null. */
    static synchronized Module named(String name) {
        for (Module each = newest; each != null; each = each.older) {
            if (each.name == name) return each;
        }
        return newest = new Module(name, newest);
    }

    private static native boolean exports(String module, String packageName);

    public String getName() {
        return name;
    }

    public boolean isNamed() {
        return name != null;
    }

    public ClassLoader getClassLoader() {
        return name == null ? ClassLoader.getSystemClassLoader() : null;
    }

    public boolean isExported(String packageName) {
        return isOpen(packageName) || exports(name, packageName);
    }

    public boolean isExported(String packageName, Module other) {
        return isExported(packageName) || other.isNamed();
    }

    public boolean isOpen(String packageName) {
        return packageName.equals("sun.misc") && "jdk.unsupported".equals(name) || name == null;
    }

    public boolean isOpen(String packageName, Module other) {
        return isOpen(packageName) || other == this;
    }

    public boolean canRead(Module other) {
        return other.isNamed() || name == null;
    }

    public boolean canUse(Class<?> service) {
        return Objects.requireNonNull(service) != null;
    }

    public Module addReads(Module other) {
        return this;
    }

    public Module addUses(Class<?> service) {
        return this;
    }

    public InputStream getResourceAsStream(String path) throws IOException {
        return ResourceInput.open(path.startsWith("/") ? path.substring(1) : path);
    }

    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return null;
    }

    public Annotation[] getAnnotations() {
        return new Annotation[0];
    }

    public Annotation[] getDeclaredAnnotations() {
        return new Annotation[0];
    }

    public String toString() {
        return name == null ? "unnamed module @" + Integer.toHexString(hashCode()) : "module " + name;
    }
}
