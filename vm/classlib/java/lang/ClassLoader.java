package java.lang;

import java.io.InputStream;
import wkheap.ResourceInput;
import wkheap.Resources;

/**
 * The system's loader sees the class path, and the platform's only the library, whose classes have null for theirs.
 * There is one name space, so a program's own loader can define only classes whose names are free.
 */
public abstract class ClassLoader {
    private final ClassLoader parent;
    private final String name;

    protected ClassLoader() {
        this(null, getSystemClassLoader());
    }

    protected ClassLoader(ClassLoader parent) {
        this(null, parent);
    }

    protected ClassLoader(String name, ClassLoader parent) {
        if (name != null && name.isEmpty()) throw new IllegalArgumentException("name must be non-empty or null");
        this.parent = parent;
        this.name = name;
    }

    public static ClassLoader getSystemClassLoader() {
        return Application.INSTANCE;
    }

    public static ClassLoader getPlatformClassLoader() {
        return Platform.INSTANCE;
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return ResourceInput.open(name.toString());
    }

    protected static boolean registerAsParallelCapable() {
        return true;
    }

    /** Does not initialise the class. The loader may be null. */
    static Class<?> load(String name, ClassLoader loader) throws ClassNotFoundException {
        if (loader != null && !name.startsWith("[")) {
            Class<?> found = loader.loadClass(name);
            if (found == null || !found.getName().equals(name)) throw new ClassNotFoundException(name);
            return found;
        }
        Class<?> found = Class.load(name);
        if (loader == null && !found.isLibrary()) throw new ClassNotFoundException(name);
        return found;
    }

    public final ClassLoader getParent() {
        return this instanceof Application ? Platform.INSTANCE : parent;
    }

    public String getName() {
        return name;
    }

    public final Module getUnnamedModule() {
        return Module.named(null);
    }

    public final Package getDefinedPackage(String name) {
        return Package.definedBy(this, name);
    }

    protected Package getPackage(String name) {
        return Package.getPackage(name);
    }

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return loadClass(name, false);
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return parent == null ? load(name, null) : parent.loadClass(name, false);
        } catch (ClassNotFoundException e) {
            Class<?> own = findLoadedClass(name);
            return own != null ? own : findClass(name);
        }
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }

    protected final Class<?> findLoadedClass(String name) {
        try {
            return DefinedClasses.loaderOf(name) == this ? Class.load(name) : null;
        } catch (ClassNotFoundException e) {
            throw new InternalError(e);
        }
    }

    protected final Class<?> findSystemClass(String name) throws ClassNotFoundException {
        return Class.load(name);
    }

    protected final void resolveClass(Class<?> type) {
        type.getClass();
    }

    protected Object getClassLoadingLock(String name) {
        return this;
    }

    protected final Class<?> defineClass(String name, byte[] bytes, int offset, int length) {
        return DefinedClasses.define(this, name, bytes, offset, length);
    }

    public InputStream getResourceAsStream(String name) {
        return Resources.first(this, name.toString());
    }

    private static final class Application extends ClassLoader {
        static final ClassLoader INSTANCE = new Application();

        Application() {
            super(null, null);
        }

        public String getName() {
            return "app";
        }

        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("[")) throw new ClassNotFoundException(name);
            Class<?> found = Class.load(name);
            if (found.isDefined()) throw new ClassNotFoundException(name);
            return found;
        }

        public InputStream getResourceAsStream(String name) {
            return getSystemResourceAsStream(name);
        }
    }

    private static final class Platform extends ClassLoader {
        static final ClassLoader INSTANCE = new Platform();

        Platform() {
            super("platform", null);
        }
    }
}
