import java.lang.annotation.*;
import java.lang.invoke.*;
import java.lang.ref.*;
import java.lang.reflect.*;
import java.util.*;
import sun.misc.Unsafe;

/** Calls the public methods of reflection with odd arguments, and then with what those calls gave. */
public class Careless {
    @Retention(RetentionPolicy.RUNTIME) @interface Mark { int[] value() default 1; }
    @Mark record Pair<T>(@Mark T first, char second) {}
    static class Sample {
        static char letter;
        byte small;
        short middle;
        long large;
        Object any;

        static int twice(int number) {
            return 2 * number;
        }
    }

    static final Class<?>[] APIS = {Class.class, Field.class, Method.class, Constructor.class, Parameter.class,
        RecordComponent.class, Array.class, Proxy.class, InvocationHandler.class, MethodHandles.class,
        MethodHandles.Lookup.class, MethodType.class, MethodHandle.class, VarHandle.class, ConstantBootstraps.class,
        Unsafe.class, ClassLoader.class, Package.class, Module.class, Reference.class};
    static final int KEPT = 24;
    static final Map<Class<?>, List<Object>> VALUES = new HashMap<>();
    static Random random;

    static void offer(Class<?> type, Object... values) {
        List<Object> known = VALUES.computeIfAbsent(type, any -> new ArrayList<>());
        for (Object each : values) {
            if (known.size() < 2 * KEPT) known.add(each);
            else known.set(KEPT + random.nextInt(KEPT), each);
        }
    }

    static Object pick(Class<?> type) {
        List<Object> known = VALUES.get(type);
        if (known == null || !type.isPrimitive() && random.nextInt(12) == 0) return null;
        return known.get(random.nextInt(known.size()));
    }

    static void begin() throws Exception {
        Runnable lambda = () -> {};
        Mark mark = Pair.class.getAnnotation(Mark.class);
        Unsafe unsafe = Bridged.unsafe();
        offer(Class.class, Sample.class, Sample.class, Sample.class, Pair.class, Mark.class, int.class, void.class,
                char.class, Object.class, int[].class, long[].class, Object[].class, String.class, lambda.getClass(),
                mark.getClass(), Runnable.class, MethodHandle.class, VarHandle.class);
        offer(Class[].class, new Class<?>[0], new Class<?>[] {null}, new Class<?>[] {int.class},
                new Class<?>[] {Runnable.class}, new Class<?>[] {lambda.getClass()}, new Class<?>[] {void.class});
        offer(Object.class, new Sample(), lambda, mark, "text", 1, 'c', new int[3], new byte[9], new Object[2]);
        offer(Object[].class, new Object[0], new Object[1], new Object[] {1}, new Object[] {lambda});
        offer(String.class, "", "<init>", "<clinit>", "twice", "small", "letter", "run", "get", "invoke", "[V", "(",
                "()V", "[I", "a\0\ud800", "../x", "Careless", "clone");
        offer(boolean.class, false, true);
        offer(byte.class, (byte) -1);
        offer(char.class, '\ud800');
        offer(short.class, (short) -1);
        offer(int.class, 0, 0, 1, -1, 300, Integer.MAX_VALUE);
        offer(long.class, 0L, 1L, -1L, 16L, 17L, 20L, Long.MAX_VALUE, Long.MIN_VALUE);
        offer(float.class, Float.NaN);
        offer(double.class, 1e300);
        offer(int[].class, new int[0], new int[] {0}, new int[300]);
        offer(Field.class, (Object[]) Sample.class.getDeclaredFields());
        offer(Method.class, (Object[]) Mark.class.getMethods());
        offer(Method.class, VarHandle.class.getMethod("get", Object[].class), lambda.getClass().getMethod("run"),
                MethodHandle.class.getMethod("invoke", Object[].class));
        offer(Constructor.class, (Object[]) Pair.class.getDeclaredConstructors());
        offer(Parameter.class, (Object[]) Pair.class.getDeclaredConstructors()[0].getParameters());
        offer(RecordComponent.class, (Object[]) Pair.class.getRecordComponents());
        offer(InvocationHandler.class, Proxy.getInvocationHandler(mark));
        offer(MethodHandles.Lookup.class, MethodHandles.lookup(), MethodHandles.publicLookup());
        offer(MethodType.class, MethodType.methodType(void.class), MethodType.methodType(int.class, int.class));
        offer(VarHandle.class, MethodHandles.arrayElementVarHandle(int[].class));
        offer(java.nio.ByteOrder.class, java.nio.ByteOrder.BIG_ENDIAN);
        offer(Unsafe.class, unsafe);
        offer(ClassLoader.class, Careless.class.getClassLoader());
        offer(Reference.class, new WeakReference<>(null, new ReferenceQueue<>()), new SoftReference<>(lambda));
    }

    public static void main(String[] args) throws Exception {
        random = new Random(Long.parseLong(args[0]));
        begin();
        List<Method> methods = new ArrayList<>();
        for (Class<?> api : APIS) {
            for (Method each : api.getDeclaredMethods()) {
                if (Modifier.isPublic(each.getModifiers()) && !each.getName().equals("park")) methods.add(each);
            }
        }
        int answered = 0;
        for (int left = Integer.parseInt(args[1]); left > 0; left--) {
            Method method = methods.get(random.nextInt(methods.size()));
            Class<?>[] types = method.getParameterTypes();
            Object[] arguments = new Object[types.length];
            for (int i = 0; i < types.length; i++) arguments[i] = pick(types[i]);
            try {
                Object result = method.invoke(pick(method.getDeclaringClass()), arguments);
                Class<?> type = method.getReturnType();
                if (result != null && !type.isPrimitive() && type != String.class) offer(type, result);
                answered++;
            } catch (InvocationTargetException | NullPointerException refused) {
                continue;
            }
        }
        System.out.println(answered);
    }
}
