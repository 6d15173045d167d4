package java.lang;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import wkheap.ConsoleInput;
import wkheap.ConsoleOutput;
import wkheap.Disk;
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
    /** Takes the place of that list once the program has asked for all the properties. */
    private static Properties all;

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
        Native.exit(status);
    }

    public static String lineSeparator() {
        return "\n";
    }

    /** The host's environment is hidden, so that runs repeat. */
    public static String getenv(String name) {
        Lacking.note("the environment variable ".concat(name));
        return null;
    }

    public static Map<String, String> getenv() {
        Lacking.note("the environment variables");
        return Collections.emptyMap();
    }

    public static void loadLibrary(String name) {
        load(name);
    }

    public static void load(String name) {
        throw new UnsatisfiedLinkError(Lacking.noted("the native library ".concat(name)));
    }

    public static void runFinalization() {}

    public static synchronized Properties getProperties() {
        if (all == null) {
            String keys = "file.encoding file.separator java.class.version java.io.tmpdir java.runtime.name"
                + " java.runtime.version java.specification.name java.specification.vendor java.specification.version"
                + " java.vendor java.version java.vm.name java.vm.specification.name java.vm.specification.vendor"
                + " java.vm.specification.version java.vm.vendor java.vm.version line.separator native.encoding os.arch"
                + " os.name os.version path.separator user.country user.dir user.language";
            Properties found = new Properties();
            for (String key : keys.split(" ")) {
                if (findChanged(key) == null) found.put(key, standard(key));
            }
            for (Property each = changed; each != null; each = each.next) {
                if (each.value != null) found.put(each.key, each.value);
            }
            changed = null;
            all = found;
        }
        return all;
    }

    public static synchronized void setProperties(Properties properties) {
        changed = null;
        all = properties;
    }

    public static String getProperty(String key) {
        if (key == null) throw new NullPointerException("key can't be null");
        if (key.isEmpty()) throw new IllegalArgumentException("key can't be empty");
        if (all != null) {
            String value = all.getProperty(key);
            if (value == null) standard(key);  // It names what is lacking.
            return value;
        }
        Property property = findChanged(key);
        return property != null ? property.value : standard(key);
    }

    private static String standard(String key) {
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
            case "native.encoding":
                return Encoding.name(Encoding.byDefault());
            case "microedition.platform":
            case "java.vm.name":
            case "java.vendor":
            case "java.vm.vendor":
            case "java.runtime.name":
            case "os.arch":
            case "os.name":
                return "wkheap";
            case "microedition.locale":
                return "en-US";
            case "user.language":
                return "en";
            case "user.country":
                return "US";
            case "java.io.tmpdir":
                return Native.isMidlet() ? null : Disk.TEMPORARY;
            case "user.dir":
                return Native.isMidlet() ? null : Disk.workingFolder();
            case "java.class.path":
            case "java.home":
            case "java.library.path":
            case "java.vendor.url":
            case "user.home":
            case "user.name":
                Lacking.note("the system property ".concat(key));
                return null;
            case "java.version":
            case "java.runtime.version":
            case "java.specification.version":
            case "java.vm.specification.version":
            case "java.vm.version":
                return Native.release() == 17 ? "17" : Integer.toString(Native.release());
            case "java.class.version":
                return Native.release() == 17 ? "61.0" : Integer.toString(Native.release() + 44).concat(".0");
            case "java.specification.name":
                return "Java Platform API Specification";
            case "java.vm.specification.name":
                return "Java Virtual Machine Specification";
            case "java.specification.vendor":
            case "java.vm.specification.vendor":
                return "Oracle Corporation";
            case "os.version":
                return "1";
            case "sun.arch.data.model":
                return "32";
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
        if (all != null) {
            if (value == null) all.remove(key);
            else all.put(key, value);
            return old;
        }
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
