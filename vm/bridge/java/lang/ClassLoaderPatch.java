package java.lang;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.stream.Stream;
import sun.net.www.protocol.resource.Handler;
import wkheap.Lacking;
import wkheap.Resources;

/** Resources as URLs. A loader may override these methods, so they call each other through `ask`. */
final class ClassLoaderPatch {
    public static URL getSystemResource(String name) {
        return first(Handler.find(name, false));
    }

    public static Enumeration<URL> getSystemResources(String name) {
        return Collections.enumeration(Handler.find(name, false));
    }

    public static URL getResource(ClassLoader self, String name) throws IOException {
        if (self == ClassLoader.getSystemClassLoader()) return getSystemResource(name);
        ClassLoader parent = self.getParent();
        Object found = parent == null ? first(Handler.find(name, true)) : Resources.ask(parent, "getResource", name);
        return (URL) (found == null ? Resources.ask(self, "findResource", name) : found);
    }

    public static Enumeration<URL> getResources(ClassLoader self, String name) throws IOException {
        if (self == ClassLoader.getSystemClassLoader()) return getSystemResources(name);
        ClassLoader parent = self.getParent();
        List<URL> found = parent == null ? Handler.find(name, true) : list(parent, "getResources", name);
        found.addAll(list(self, "findResources", name));
        return Collections.enumeration(found);
    }

    public static Stream<URL> resources(ClassLoader self, String name) {
        try {
            return Stream.of(list(self, "getResources", name).toArray(new URL[0]));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    protected static URL findResource(ClassLoader self, String name) {
        return null;
    }

    protected static Enumeration<URL> findResources(ClassLoader self, String name) {
        return Collections.emptyEnumeration();
    }

    protected static Class<?> defineClass(
            ClassLoader self, String name, byte[] bytes, int offset, int length, ProtectionDomain domain) {
        return self.defineClass(name, bytes, offset, length);
    }

    protected static Class<?> defineClass(ClassLoader self, String name, ByteBuffer buffer, ProtectionDomain domain) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        return self.defineClass(name, bytes, 0, bytes.length);
    }

    public static Package[] getDefinedPackages(ClassLoader self) {
        List<Package> own = new ArrayList<>();
        for (Package each : Package.getPackages()) {
            if (Package.definedBy(self, each.getName()) != null) own.add(each);
        }
        return own.toArray(new Package[0]);
    }

    protected static Package[] getPackages(ClassLoader self) {
        return Package.getPackages();
    }

    private static List<URL> list(ClassLoader loader, String method, String name) throws IOException {
        return Collections.list((Enumeration<URL>) Resources.ask(loader, method, name));
    }

    private static URL first(List<URL> found) {
        return found.isEmpty() ? null : found.get(0);
    }

    /** Assertions are never enabled. */
    public static void setDefaultAssertionStatus(ClassLoader self, boolean isEnabled) {
        if (isEnabled) Lacking.note("enabled assertions");
    }

    public static void setPackageAssertionStatus(ClassLoader self, String name, boolean isEnabled) {
        setDefaultAssertionStatus(self, isEnabled);
    }

    public static void setClassAssertionStatus(ClassLoader self, String name, boolean isEnabled) {
        setDefaultAssertionStatus(self, isEnabled);
    }

    public static void clearAssertionStatus(ClassLoader self) {}
}
