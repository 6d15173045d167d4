package java.lang;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import wkheap.Lacking;

/** The classes that a program's loaders have made from bytes. They share the one name space, and are never unloaded. */
final class DefinedClasses {
    private static final Map<String, ClassLoader> LOADERS = new HashMap<>();

    private DefinedClasses() {}

    /** Gives null if the class's name is taken. */
    private static native Class<?> make(String name, byte[] bytes, int offset, int length);

    static synchronized Class<?> define(ClassLoader loader, String name, byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        Class<?> made = make(name, bytes, offset, length);
        if (made == null) throw new Lacking("defining a class under a name that is already in use");
        LOADERS.put(made.getName(), loader);
        return made;
    }

    static synchronized ClassLoader loaderOf(String name) {
        return LOADERS.get(name);
    }
}
