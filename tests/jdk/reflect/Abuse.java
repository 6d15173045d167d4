import java.lang.reflect.*;
import java.util.*;
import sun.misc.Unsafe;

/** What `java` would allow, and would break the heap here. Each step must be refused. */
public class Abuse {
    int number;
    String text = "text";

    public static void main(String[] args) throws Exception {
        Unsafe unsafe = Bridged.unsafe();
        Abuse own = new Abuse();
        long number = unsafe.objectFieldOffset(Abuse.class.getDeclaredField("number"));
        long text = unsafe.objectFieldOffset(Abuse.class.getDeclaredField("text"));
        long first = Unsafe.ARRAY_OBJECT_BASE_OFFSET;
        Check.step(() -> unsafe.putInt(own, text, 4));
        Check.step(() -> unsafe.getObject(own, number));
        Check.step(() -> unsafe.putObject(own, text, own));
        Check.step(() -> unsafe.putLong(own, number, 4));
        Check.step(() -> unsafe.putInt("other", number, 4));
        Check.step(() -> unsafe.getInt(own, 4));
        Check.step(() -> unsafe.getInt(null, 64));
        Check.step(() -> unsafe.putInt(new Object[2], first, 4));
        Check.step(() -> unsafe.getObject(new int[2], first));
        Check.step(() -> unsafe.getObject(new Object[2], first + 1));
        Check.step(() -> unsafe.putObject(new String[2], first, own));
        Check.step(() -> unsafe.putInt(new int[2], first + 8, 4));
        Check.step(() -> unsafe.putInt(new int[2], 1L << 41, 4));
        Check.step(() -> unsafe.copyMemory(new int[2], first, new Object[2], first, 4));
        Check.step(() -> unsafe.objectFieldOffset(String.class.getDeclaredField("value")));
        for (Class<?> each : new Class<?>[] {String.class, Class.class, Field.class, int[].class, int.class,
                new ArrayList<Object>() {}.getClass(), Members.Colour.class}) {
            Check.step(() -> unsafe.allocateInstance(each));
        }
        Check.step(() -> Unsafe.class.getDeclaredField("RAW").setAccessible(true));
        Check.step(() -> Class.forName("wkheap.Members").getMethod("reflect", int.class).invoke(null, 1));
        Check.step(() -> Class.forName("jdk.internal.misc.Unsafe").getMethod("getUnsafe").invoke(null));
        Check.step(() -> Field.class.getDeclaredConstructor().newInstance());
        Check.step(() -> new ClassLoader() {
            void define() {
                defineClass("Made", new byte[0], 0, 0);
            }
        }.define());
    }
}
