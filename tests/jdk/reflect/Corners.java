import java.lang.invoke.*;
import java.lang.reflect.*;
import java.nio.charset.Charset;
import java.text.DateFormatSymbols;
import java.util.*;
import java.util.stream.Stream;
import sun.misc.Unsafe;

/** Members that come from the JDK, the classes of lambdas, deep stacks and fields that share a word. */
public class Corners {
    static class Packed {
        byte first = -1;
        boolean flag;
        short middle = -1;
        char letter = 'x';
        byte last = -1;
        float real;
        double wide;
    }

    static void borrowed() throws Exception {
        InvocationHandler handler = (proxy, method, arguments) -> {
            Check.say(method);
            return method.getName().equals("stream") ? Stream.of(1, 2)
                    : InvocationHandler.invokeDefault(proxy, method, arguments);
        };
        List<?> list = (List<?>) Proxy.newProxyInstance(null, new Class<?>[] {List.class}, handler);
        Check.say(list.stream().toList());
        for (Class<?> each : new Class<?>[] {ArrayList.class, Optional.class, String.class}) {
            Check.say(Check.sorted(Stream.of(each.getMethods())
                    .filter(method -> method.getName().matches("stream|parallelStream|lines")).toArray()));
        }
        Check.say(List.of(Collection.class.getDeclaredMethods()).contains(Collection.class.getMethod("stream")));
    }

    static void lambdas() throws Throwable {
        Runnable lambda = () -> Check.say("ran");
        MethodHandles.lookup().bind(lambda, "run", MethodType.methodType(void.class)).invoke();
        Object[] array = (Object[]) Array.newInstance(lambda.getClass(), 1);
        Check.step(() -> array[0] = lambda);
        Check.step(() -> array[0] = "text");
        Check.say(array instanceof Runnable[], array.clone().getClass() == lambda.getClass().arrayType());
        Object[] arguments = {new Object[] {1}};
        Method invoke = MethodHandle.class.getMethod("invoke", Object[].class);
        try {
            invoke.invoke(MethodHandles.identity(Object.class), arguments);
        } catch (InvocationTargetException e) {
            Check.say(e.getCause().getClass());
        }
    }

    static void deep(int depth) {
        if (depth > 0) {
            deep(depth - 1);
            return;
        }
        long walked = StackWalker.getInstance().walk(Stream::count);
        Check.say(walked, Thread.currentThread().getStackTrace().length);
    }

    static long offset(Unsafe unsafe, String name) throws Exception {
        return unsafe.objectFieldOffset(Packed.class.getDeclaredField(name));
    }

    static void memory() throws Exception {
        Unsafe unsafe = Bridged.unsafe();
        Packed packed = new Packed();
        long first = offset(unsafe, "first"), flag = offset(unsafe, "flag"), middle = offset(unsafe, "middle");
        long letter = offset(unsafe, "letter"), last = offset(unsafe, "last");
        Random random = new Random(1);
        byte[] bytes = new byte[21];
        char[] chars = new char[11];
        for (int i = 0; i < 40; i++) {
            int value = random.nextInt();
            switch (i % 7) {
                case 0 -> unsafe.putByte(packed, first, (byte) value);
                case 1 -> unsafe.putBoolean(packed, flag, value < 0);
                case 2 -> unsafe.putShort(packed, middle, (short) value);
                case 3 -> unsafe.putChar(packed, letter, (char) value);
                case 4 -> unsafe.putByte(packed, last, (byte) value);
                case 5 -> unsafe.putFloat(packed, offset(unsafe, "real"), value % 100);
                default -> unsafe.putDouble(packed, offset(unsafe, "wide"), value % 100);
            }
            Check.say(packed.first, packed.flag, packed.middle, (int) packed.letter, packed.last, packed.real,
                    packed.wide, unsafe.getByte(packed, first), unsafe.getBoolean(packed, flag),
                    unsafe.getShort(packed, middle), (int) unsafe.getChar(packed, letter),
                    unsafe.getByte(packed, last));
            long start = Unsafe.ARRAY_BYTE_BASE_OFFSET;
            unsafe.setMemory(bytes, start + random.nextInt(12), random.nextInt(10), (byte) value);
            unsafe.copyMemory(bytes, start + random.nextInt(12), bytes, start + random.nextInt(12), random.nextInt(10));
            unsafe.copyMemory(bytes, start + random.nextInt(12), chars, start + random.nextInt(12), random.nextInt(10));
            Check.say(bytes, new String(chars).hashCode());
        }
    }

    static void charsets() {
        String[] names = ("US-ASCII ISO-8859-1 ISO-8859-15 UTF-8 UTF-16LE GB18030 GBK IBM437 IBM866 KOI8-R KOI8-U"
                + " windows-1250 windows-1252 x-iso-8859-11 x-windows-874 x-windows-949").split(" ");
        for (String name : names) {
            Check.say(name, Stream.of(names).map(Charset::forName).filter(Charset.forName(name)::contains).toList());
        }
    }

    static void cases() {
        String[] texts = {"a", "\u00ff", "a\u4e00", "\uff21", "\ud801\udc00", "\ud801\udc28",
            "\ud801", "a\ud801\udc00", "Ab"};
        for (String one : texts) Check.say(Stream.of(texts).map(one::compareToIgnoreCase).toList());
    }

    static void symbols() {
        DateFormatSymbols one = new DateFormatSymbols(Locale.US), other = new DateFormatSymbols(Locale.ENGLISH);
        Check.say(one.equals(one.clone()), one.equals(new DateFormatSymbols(Locale.FRANCE)), one.equals(null));
        String[][] zones = {{"UTC", "a", "b", "c", "d"}};
        one.setZoneStrings(zones);
        other.setZoneStrings(zones);
        Check.say(one.equals(other), one.hashCode() == other.hashCode());
    }

    public static void main(String[] args) throws Throwable {
        borrowed();
        lambdas();
        deep(40);
        memory();
        charsets();
        cases();
        symbols();
    }
}
