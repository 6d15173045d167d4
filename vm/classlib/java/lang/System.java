package java.lang;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Objects;
import wkheap.ConsoleInput;
import wkheap.ConsoleOutput;
import wkheap.Encoding;
import wkheap.Lacking;
import wkheap.Native;
import wkheap.Probes;

public final class System {
    // Not final, since Java code has no other way to implement setIn, setOut and setErr.
    public static InputStream in = new ConsoleInput();
    public static PrintStream out = new PrintStream(new ConsoleOutput(1));
    public static PrintStream err = new PrintStream(new ConsoleOutput(2));

    /** Properties that the program has set or cleared, newest first. */
    private static Property changed;

    private static final class Property {
        String key;
        String value;
        Property next;

        Property() {}
    }

    private System() {}

    public static native void arraycopy(
            Object source, int sourceIndex, Object target, int targetIndex, int length);
    public static native long currentTimeMillis();
    public static native long nanoTime();
    public static native int identityHashCode(Object object);

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static void setOut(PrintStream stream) {
        out = stream;
    }

    public static void setErr(PrintStream stream) {
        err = stream;
    }

    public static void gc() {
        Runtime.getRuntime().gc();
    }

    public static void exit(int status) {
        Native.halt(status);
    }

    public static String lineSeparator() {
        return "\n";
    }

    /** The host's environment is hidden, so that runs repeat. */
    public static String getenv(String name) {
        Lacking.note("the environment variable ".concat(name));
        return null;
    }

    public static String getProperty(String key) {
        if (key == null) throw new NullPointerException("key can't be null");
        if (key.isEmpty()) throw new IllegalArgumentException("key can't be empty");
        Property property = findChanged(key);
        if (property != null) return property.value;
        switch (key) {
            case "microedition.configuration":
                return "CLDC-1.1";
            case "microedition.profiles":
                return "MIDP-2.0";
            case "supports.mixing":
                return "true";
            case "supports.audio.capture":
            case "supports.video.capture":
            case "supports.recording":
                Probes.property(key);
                return "false";
            case "microedition.encoding":
            case "file.encoding":
                return Encoding.name(Encoding.byDefault());
            case "microedition.platform":
            case "java.vm.name":
            case "java.vendor":
            case "os.name":
                return "wkheap";
            case "microedition.locale":
                return "en-US";
            case "user.language":
                return "en";
            case "user.country":
                return "US";
            case "java.class.path":
            case "java.class.version":
            case "java.home":
            case "java.io.tmpdir":
            case "java.library.path":
            case "java.runtime.name":
            case "java.runtime.version":
            case "java.specification.name":
            case "java.specification.vendor":
            case "java.vendor.url":
            case "java.vm.specification.name":
            case "java.vm.specification.vendor":
            case "java.vm.specification.version":
            case "java.vm.vendor":
            case "java.vm.version":
            case "native.encoding":
            case "os.arch":
            case "os.version":
            case "sun.arch.data.model":
            case "user.dir":
            case "user.home":
            case "user.name":
                Lacking.note("the system property ".concat(key));
                return null;
            case "java.version":
            case "java.specification.version":
                return "17";
            case "line.separator":
                return "\n";
            case "file.separator":
                return "/";
            case "path.separator":
                return ":";
            default:
                Probes.property(key);
                return null;
        }
    }

    public static String getProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    public static String setProperty(String key, String value) {
        return change(key, Objects.requireNonNull(value));
    }

    public static String clearProperty(String key) {
        return change(key, null);
    }

    private static Property findChanged(String key) {
        Property property = changed;
        while (property != null && !property.key.equals(key)) property = property.next;
        return property;
    }

    private static synchronized String change(String key, String value) {
        String old = getProperty(key);
        Property property = findChanged(key);
        if (property == null) {
            property = new Property();
            property.key = key;
            property.next = changed;
            changed = property;
        }
        property.value = value;
        return old;
    }
}
