import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.*;

import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;

public class Handles extends ArrayList<String> {
    interface Call {
        Object run() throws Throwable;
    }

    static class Counter {
        private int count;
        static long total = 5;
        final String name;

        Counter(String name) { this.name = name; }
        int add(int more) { return count += more; }
        private static String join(String first, int... rest) { return first + Arrays.toString(rest); }
        public String toString() { return name + count; }
    }

    static void show(Call... calls) {
        for (Call call : calls) {
            try {
                System.out.println(call.run());
            } catch (Throwable thrown) {
                System.out.println(thrown.getClass().getName());
            }
        }
    }

    public boolean isEmpty() {
        return false;
    }

    static <T extends AccessibleObject> T open(T member) {
        member.setAccessible(true);
        return member;
    }

    public static void main(String[] args) throws Throwable {
        Lookup own = lookup();
        MethodType unary = methodType(int.class, int.class);
        MethodHandle add = own.findVirtual(Counter.class, "add", unary);
        MethodHandle make = own.findConstructor(Counter.class, methodType(void.class, String.class));
        MethodHandle join = own.findStatic(Counter.class, "join", methodType(String.class, String.class, int[].class));
        MethodHandle concat =
            publicLookup().findVirtual(String.class, "concat", methodType(String.class, String.class));
        MethodHandle length = own.findVirtual(CharSequence.class, "length", methodType(int.class));
        MethodHandle max = own.findStatic(Math.class, "max", methodType(long.class, long.class, long.class));
        MethodHandle parse = own.findStatic(Integer.class, "parseInt", methodType(int.class, String.class));
        Counter counter = (Counter) make.invokeExact("c");
        Hidden hidden = new Hidden();

        show(() -> (int) add.invokeExact(counter, 2), () -> add.invokeExact(counter, 2),
            () -> (double) add.invoke(counter, (byte) 3), () -> add.invoke(counter, 3L),
            () -> add.invoke((Object) "text", 1), () -> add.invoke(null, 1), () -> add.invoke(counter, (Object) 1L),
            () -> add.invoke(counter, (Integer) null), () -> add.invoke(counter, (Object) 'a'),
            () -> add.invoke(counter),
            () -> (String) add.invoke(counter, 0), () -> add.bindTo(counter).invokeWithArguments(List.of(1)),
            () -> add.bindTo("text"), () -> max.bindTo(1), () -> add, () -> parse.invoke("x"), () -> own,
            () -> join.invoke("v", 1, 2, 3), () -> join.invoke("v"), () -> join.invoke("v", new int[1]),
            () -> join.invokeWithArguments("w", 4, 'a'), () -> join.asFixedArity().invoke("v", 1),
            () -> own.bind("a", "concat", methodType(String.class, String.class)).invoke("b"),
            () -> own.findSetter(Counter.class, "count", int.class).invoke(counter, 9),
            () -> own.findGetter(Counter.class, "count", int.class).invoke(counter),
            () -> own.findStaticSetter(Counter.class, "total", long.class).invoke(6),
            () -> own.findStaticGetter(Counter.class, "total", long.class).invoke(),
            () -> own.findSpecial(ArrayList.class, "isEmpty", methodType(boolean.class), Handles.class)
                .invoke(new Handles()),
            () -> own.findVirtual(ArrayList.class, "removeRange", methodType(void.class, int.class, int.class)),
            () -> own.findVirtual(int[].class, "clone", methodType(Object.class)).invoke(new int[0]).getClass());

        // What a look-up must refuse.
        show(() -> own.findSetter(Counter.class, "name", String.class),
        () -> own.findGetter(Counter.class, "count", long.class),
            () -> own.findStatic(Counter.class, "add", unary), () -> own.findVirtual(Counter.class, "sub", unary),
            () -> own.findVirtual(Counter.class, "<init>", methodType(void.class, String.class)),
            () -> own.findStatic(Integer.class, "<clinit>", methodType(void.class)),
            () -> publicLookup().findVirtual(Counter.class, "add", unary),
            () -> own.findGetter(Hidden.class, "secret", int.class),
            () -> own.findGetter(Integer.class, "value", int.class),
            () -> own.findConstructor(Math.class, methodType(void.class)),
            () -> privateLookupIn(String.class, own), () -> privateLookupIn(Hidden.class, publicLookup()),
            () -> own.findSpecial(String.class, "length", methodType(int.class), Handles.class),
            () -> own.findSpecial(Object.class, "toString", methodType(String.class), String.class),
            () -> own.findConstructor(Number.class, methodType(void.class)).invoke(),
            () -> own.unreflectGetter(Hidden.class.getDeclaredField("secret")),
            () -> own.unreflectSetter(open(Integer.class.getField("MAX_VALUE"))));

        show(() -> privateLookupIn(Hidden.class, own).findGetter(Hidden.class, "secret", int.class).invoke(hidden),
            () -> own.unreflectSetter(open(Hidden.class.getDeclaredField("secret"))).invoke(hidden, 8),
            () -> own.unreflect(open(Hidden.class.getDeclaredMethod("tell"))).invoke(hidden),
            () -> own.unreflectConstructor(StringBuilder.class.getConstructor(String.class)).invoke("made"),
            () -> own.unreflect(String.class.getMethod("length")).invoke("four"),
            () -> ((Lookup) own.findStatic(MethodHandles.class, "lookup", methodType(Lookup.class)).invoke())
                .findGetter(Integer.class, "value", int.class));

        MethodHandle isEmpty = own.findVirtual(String.class, "isEmpty", methodType(boolean.class));
        MethodHandle upper = own.findVirtual(String.class, "toUpperCase", methodType(String.class));
        MutableCallSite site = new MutableCallSite(upper.type());
        MethodHandle follower = site.dynamicInvoker();
        show(() -> insertArguments(max, 1, 7).invoke(3), () -> insertArguments(max, 2, 7),
        () -> insertArguments(max, 0, "7"),
            () -> dropArguments(upper, 0, int.class, long.class).invoke(1, 2, "d"),
            () -> constant(long.class, 4).invoke(),
            () -> permuteArguments(concat, concat.type(), 1, 0).invoke("a", "b"),
            () -> identity(char.class).invoke('i'),
            () -> filterArguments(concat, 0, null, upper).invoke("a", "b"), () -> filterArguments(concat, 0, parse),
            () -> filterReturnValue(concat, parse).invoke("1", "2"), () -> filterReturnValue(concat, length),
            () -> foldArguments(concat, upper).invoke("f"),
            () -> collectArguments(concat, 1, concat).invoke("a", "b", "c"),
            () -> guardWithTest(isEmpty, concat, dropArguments(upper, 1, String.class)).invoke("g", "h"),
            () -> catchException(parse, NumberFormatException.class, empty(methodType(int.class,
                Exception.class))).invoke("x"),
            () -> throwException(void.class, Error.class).invoke(new StackOverflowError()),
            () -> zero(double.class).invoke(),
            () -> max.asSpreader(int[].class, 2).invoke(new int[] {4, 9}),
            () -> max.asSpreader(long[].class, 2).invoke(new long[1]),
            () -> join.asCollector(int[].class, 2).invoke("c", 1, 2), () -> arrayLength(int[].class).invoke(new int[3]),
            () -> arrayElementGetter(char[].class).invoke(new char[] {'e'}, 0),
            () -> arrayConstructor(int[].class).invoke(-1),
            () -> arrayElementSetter(Object[].class).invoke(args.clone(), 0, 1),
            () -> invoker(upper.type()).invoke(upper, "v"),
            () -> exactInvoker(upper.type().generic()).invoke(upper, "v"),
            () -> spreadInvoker(max.type(), 1).invoke(max, 1, new Object[] {2}),
            () -> explicitCastArguments(max, methodType(byte.class, double.class, boolean.class)).invoke(300.7, true),
            () -> follower.invoke("s"), () -> { site.setTarget(upper); return follower.invoke("s"); },
            () -> { site.setTarget(concat); return 0; });

        MethodType type = fromMethodDescriptorString("(I[[JLjava/lang/Double;[Ljava/util/List;)V", null);
        show(() -> type, type::erase, type::wrap, type::unwrap, type::generic, type::hasWrappers, type::parameterList,
            type::toMethodDescriptorString, () -> type.dropParameterTypes(1, 3).appendParameterTypes(char.class),
            () -> type.insertParameterTypes(5, int.class), () -> methodType(int.class, void.class),
            () -> fromMethodDescriptorString("(I", null), () -> fromMethodDescriptorString("(LNone;)V", null));
    }
}

class Hidden {
    private final int secret = Integer.parseInt("42");

    private String tell() {
        return "secret " + secret;
    }
}
