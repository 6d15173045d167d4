import java.io.*;
import java.lang.invoke.*;
import java.lang.ref.Cleaner;
import java.lang.reflect.*;
import java.net.URL;
import java.util.*;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import sun.misc.Unsafe;

/** What needs the JDK. */
public class Bridged {
    static class Cell {
        static long total;
        final int fixed;
        volatile String text = "made";

        Cell(int fixed) {
            this.fixed = fixed;
        }
    }

    static Unsafe unsafe() throws Exception {
        Field field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        return (Unsafe) field.get(null);
    }

    static int length(URL url) throws IOException {
        try (InputStream in = url.openStream()) {
            return in.readAllBytes().length;
        }
    }

    static void resources() throws Exception {
        String name = "META-INF/services/Services$Codec";
        ClassLoader system = Bridged.class.getClassLoader();
        for (URL each : Collections.list(system.getResources(name))) {
            Check.say(length(each), length(new URL(each.toString())), each.getPath().endsWith(name),
                    each.equals(system.getResource(name)), each.openConnection().getContentLength());
        }
        URL notes = Bridged.class.getResource("my notes+.txt");
        Check.say(length(notes), length(notes.toURI().toURL()), length(new URL(notes, name)),
                system.getResource("gone"), String.class.getResource("String.class") != null);
        Check.kind(() -> length(new URL(notes, "gone")));
        ClassLoader own = new ClassLoader(system) {
            protected URL findResource(String wanted) {
                return wanted.equals("alias") ? notes : null;
            }
        };
        Check.say(own.getResourceAsStream("alias").read(), own.resources(name).count(), own.getResource("gone"),
                ServiceLoader.load(Services.Codec.class, own).stream().limit(2).map(each -> each.type()).toList());
        Check.say(ServiceLoader.load(java.nio.charset.spi.CharsetProvider.class).stream().map(each -> each.type())
                .toList());
    }

    static void memory() throws Exception {
        Unsafe unsafe = unsafe();
        Cell cell = (Cell) unsafe.allocateInstance(Cell.class);
        long fixed = unsafe.objectFieldOffset(Cell.class.getDeclaredField("fixed"));
        long text = unsafe.objectFieldOffset(Cell.class.getDeclaredField("text"));
        Field total = Cell.class.getDeclaredField("total");
        unsafe.putInt(cell, fixed, 5);
        unsafe.putLong(unsafe.staticFieldBase(total), unsafe.staticFieldOffset(total), -7);
        Check.say(cell.text, unsafe.compareAndSwapObject(cell, text, null, "new"), unsafe.getAndAddInt(cell, fixed, 2),
                unsafe.getObjectVolatile(cell, text), cell.fixed, Cell.total);
        byte[] bytes = new byte[12];
        String[] texts = {"a", "b"};
        unsafe.putLong(bytes, Unsafe.ARRAY_BYTE_BASE_OFFSET + 3, 0x0102030405060708L);
        unsafe.putOrderedObject(texts, unsafe.arrayBaseOffset(String[].class) + Unsafe.ARRAY_OBJECT_INDEX_SCALE, "c");
        Check.say(bytes, texts);
        Check.kind(() -> unsafe.allocateInstance(Runnable.class));
        Check.kind(Unsafe::getUnsafe);
    }

    public static void main(String[] args) throws Throwable {
        resources();
        memory();
        Check.say(((Stream<?>) ArrayList.class.getMethod("stream").invoke(new ArrayList<>(List.of(1, 2)))).count(),
                Optional.class.getMethod("stream"));
        Field value = Integer.class.getDeclaredField("value");
        MethodType takesFlag = MethodType.methodType(void.class, boolean.class);
        MethodHandle open = MethodHandles.lookup().findVirtual(Field.class, "setAccessible", takesFlag);
        Check.step(() -> open.invoke(value, true));
        Check.step(() -> open.invokeWithArguments(value, true));
        CountDownLatch cleaned = new CountDownLatch(2);
        Cleaner cleaner = Cleaner.create();
        Cleaner.Cleanable told = cleaner.register(cleaned, cleaned::countDown);
        told.clean();
        told.clean();
        Check.say(cleaned.getCount());
        cleaner.register(new Object(), cleaned::countDown);
        System.gc();
        cleaned.await();
    }
}
