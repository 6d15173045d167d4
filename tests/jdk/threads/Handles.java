import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.*;

public class Handles {
    static long total = 5;
    boolean flag;
    byte small = -3;
    char letter = 'a';
    short middle = -300;
    int count;
    long wide = 1L << 40;
    float ratio = Float.NaN;
    double precise = -0.0;
    String text = "old";
    final int fixed = 7;

    static VarHandle field(String name, Class<?> type) throws Exception {
        return MethodHandles.lookup().findVarHandle(Handles.class, name, type);
    }

    static String fields() throws Exception {
        Handles h = new Handles();
        return List.of(field("flag", boolean.class).getAndBitwiseXor(h, true),
                field("small", byte.class).getAndAdd(h, (byte) -127),
                field("letter", char.class).compareAndExchange(h, 'a', '\uffee'),
                field("middle", short.class).getAndBitwiseAnd(h, (short) -256),
                field("count", int.class).compareAndSet(h, 1, 2),
                field("wide", long.class).compareAndSet(h, 1L << 40, -9),
                field("ratio", float.class).compareAndSet(h, Float.NaN, 1.5f),
                field("precise", double.class).compareAndSet(h, 0.0, 2.0),
                field("text", String.class).getAndSet(h, "new"))
                + " " + List.of(h.flag, h.small, (int) h.letter, h.middle, h.count, h.wide, h.ratio, h.precise, h.text);
    }

    public static void main(String[] args) throws Exception {
        Cases.show("fields", Handles::fields);
        Handles h = new Handles();
        VarHandle count = field("count", int.class);
        VarHandle text = field("text", String.class);
        Cases.show("boxed", () -> (double) count.getAndAdd((Object) h, (Object) (short) 4) + " " + h.count);
        Cases.run("wrong box", () -> count.set(h, (Object) 4L));
        Cases.run("null box", () -> count.set(h, (Object) null));
        Cases.run("narrowing", () -> count.set(h, 4L));
        Cases.run("int for a reference", () -> text.set(h, 4));
        Cases.run("wrong value", () -> text.set(h, (Object) 4));
        Cases.run("wrong holder", () -> count.set("text", 4));
        Cases.run("no holder", () -> count.set((Handles) null, 4));
        Cases.run("too few", () -> count.set(h));
        Cases.show("wrong result", () -> (List<?>) text.get(h));
        Cases.run("adding text", () -> text.getAndAdd(h, "x"));
        Cases.run("final", () -> field("fixed", int.class).set(h, 1));
        Cases.run("missing", () -> field("count", long.class));
        Cases.run("static as instance", () -> field("total", long.class));
        Cases.run("inexact", () -> count.withInvokeExactBehavior().set(h, (short) 1));
        Cases.run("exact", () -> count.withInvokeExactBehavior().set(h, 1));
        Cases.show("types", () -> count + " " + count.isAccessModeSupported(VarHandle.AccessMode.GET_AND_ADD));
        Cases.show("static", () -> MethodHandles.lookup().findStaticVarHandle(Handles.class, "total", long.class)
                .getAndAdd(3) + " " + total);
        Cases.run("private", () -> MethodHandles.lookup().findVarHandle(ArrayList.class, "size", int.class));
        Cases.run("public", () -> MethodHandles.publicLookup().findVarHandle(Handles.class, "count", int.class));
        Cases.run("closed", () -> MethodHandles.privateLookupIn(String.class, MethodHandles.lookup()));
        Cases.show("by reference", () -> Optional.<MethodHandles.Lookup>empty().orElseGet(MethodHandles::lookup)
                .lookupClass().getName().startsWith("Handles"));

        VarHandle objects = MethodHandles.arrayElementVarHandle(Object[].class);
        String[] names = {"a", null};
        Cases.show("element", () -> objects.compareAndSet(names, 1, null, "b") + Arrays.toString(names));
        Cases.run("store", () -> objects.setRelease(names, 0, 1));
        Cases.run("beyond", () -> objects.getVolatile(names, 2));
        byte[] bytes = new byte[13];
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            MethodHandles.byteArrayViewVarHandle(long[].class, order).set(bytes, 3, 0x0102030485868788L);
            for (Class<?> type : List.of(short[].class, char[].class, int[].class, float[].class, double[].class)) {
                Object value = MethodHandles.byteArrayViewVarHandle(type, order).get(bytes, 5);
                System.out.println(value instanceof Character ? (int) (Character) value : value);
            }
        }
        Cases.show("past the end", () -> {
            try {
                return MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN).get(bytes, 10);
            } catch (IndexOutOfBoundsException expected) {
                return expected.getMessage();
            }
        });

        Thread[] threads = new Thread[3];
        for (int i = 0; i < threads.length; i++) {
            threads[i] = new Thread(() -> {
                for (int n = 0; n < 1500; n++) count.getAndAdd(h, 1);
            });
            threads[i].start();
        }
        for (Thread thread : threads) thread.join();
        System.out.println(h.count);
    }
}
