import static support.Out.*;

import java.io.*;
import java.util.*;
import support.Day;

/** Class, Enum, Object and System. */
public class Classes {
    interface Marker {}

    static class Base implements Marker, Serializable {
        static class Deep {}
    }

    static final class Copyable extends Base implements Cloneable {
        int[] shared = {1};
        long wide = -5;

        public Copyable clone() throws CloneNotSupportedException {
            return (Copyable) super.clone();
        }
    }

    static class Lazy {
        static {
            say("initialised");
        }
    }

    abstract static class Abstract {}

    record Point(int x, String label) {}

    static void describe(Class<?> type) {
        say(type, type.getName(), type.getSimpleName(), type.getTypeName(), type.getCanonicalName(),
            type.getPackageName(), type.getSuperclass(), type.getComponentType(), type.isInterface(),
            type.isArray(), type.isPrimitive(), type.isEnum(), type.isRecord(), type.isAnonymousClass(),
            Marker.class.isAssignableFrom(type), Object[].class.isAssignableFrom(type),
            type.getEnumConstants(), type.getInterfaces());
    }

    public static void main(String[] args) throws Exception {
        class Local {}
        for (Class<?> type : new Class<?>[] {Object.class, Marker.class, Base.Deep.class, Copyable.class,
                 Point.class, Local.class, Local[].class, new Base(){}.getClass(), Day.class,
                 Day.SAT.getClass(), int.class, void.class, long[][].class, Base[].class, Map.Entry.class})
            describe(type);
        say(Copyable.class.getModifiers(), Marker.class.getModifiers(), Classes.class.getModifiers(),
            Classes.class.desiredAssertionStatus());

        ClassLoader loader = Classes.class.getClassLoader();
        say(loader.loadClass("Classes$Lazy"), Class.forName("Classes$Lazy", false, loader));
        say(Class.forName("Classes$Lazy"), Class.forName("[[I"), Class.forName("[Ljava.lang.String;"));
        for (String name : new String[] {"Gone", "", "int", "java/lang/String", "[LGone;", "[V", null})
            refused(() -> Class.forName(name));
        say(Class.forName("java.util.Vector").newInstance(), Base.class.newInstance() instanceof Marker);
        refused(Abstract.class ::newInstance);
        fails(Marker.class ::newInstance);
        fails(Point.class ::newInstance);
        fails(() -> String.class.cast(1));
        fails(() -> String.class.asSubclass(Number.class));
        say(Number.class.cast(null), Integer.class.asSubclass(Number.class), Number.class.isInstance(1),
            int.class.isInstance(1));

        try (DataInputStream in = new DataInputStream(Day.class.getResourceAsStream("Day.class"))) {
            say(Integer.toHexString(in.readInt()), in.skip(2), in.available(), in.readAllBytes().length,
                in.read());
        }
        say(Day.class.getResourceAsStream("/Classes.class").read(),
            Day.class.getResourceAsStream("Classes.class"),
            loader.getResourceAsStream("support/Day.class").read(),
            ClassLoader.getSystemResourceAsStream("gone"));

        say(Day.valueOf("SAT"), Day.SAT.name(), Day.SAT.getDeclaringClass(), Day.SAT.compareTo(Day.MON),
            Day.values() != Day.values());
        fails(() -> Day.valueOf("Saturday"));
        fails(() -> Day.valueOf(null));
        fails(() -> ((Comparable) Day.MON).compareTo(java.util.concurrent.TimeUnit.DAYS));

        Copyable original = new Copyable();
        Copyable copy = original.clone();
        say(copy != original, copy.shared == original.shared, copy.wide, copy.equals(original),
            original.hashCode() == System.identityHashCode(original), System.identityHashCode(null),
            original.toString().equals("Classes$Copyable@" + Integer.toHexString(original.hashCode())));
        say(Integer.valueOf(127) == Integer.valueOf(127), Integer.valueOf(128) == Integer.valueOf(128),
            Long.valueOf(-128) == Long.valueOf(-128), Character.valueOf('a') == Character.valueOf('a'),
            new String("ab").intern() == "ab", String.CASE_INSENSITIVE_ORDER.compare("a", "B"));

        say(System.setProperty("k", "0x10"), Integer.getInteger("k"), Long.getLong("k"),
            Boolean.getBoolean("k"), System.clearProperty("k"), System.getProperty("k", "none"),
            System.getProperty("line.separator"), System.lineSeparator());
        fails(() -> System.getProperty(""));
        Object[] mixed = {"a", 1, "c"};
        String[] strings = new String[3];
        refused(() -> System.arraycopy(mixed, 0, strings, 0, 3));
        fails(() -> System.arraycopy(new int[2], 0, new long[2], 0, 1));
        fails(() -> System.arraycopy(new int[2], 1, new int[2], 0, 2));
        fails(() -> System.arraycopy(mixed, 0, mixed, -1, 2));
        fails(() -> System.arraycopy("text", 0, mixed, 0, 0));
        System.arraycopy(mixed, 0, mixed, 1, 2);
        say(strings, mixed);
        Runtime runtime = Runtime.getRuntime();
        say(runtime.freeMemory() <= runtime.totalMemory(), runtime.totalMemory() <= runtime.maxMemory(),
            runtime.availableProcessors() > 0);
    }
}
