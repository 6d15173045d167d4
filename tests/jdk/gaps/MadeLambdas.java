import static java.lang.invoke.MethodType.methodType;

import java.io.IOException;
import java.io.Serializable;
import java.lang.invoke.*;
import java.util.function.*;

/** Lambdas made by calling LambdaMetafactory, as frameworks do, and tryFinally. */
public class MadeLambdas {
    interface Source { Object next() throws IOException; }

    interface Names { String next(); }

    interface Marked { default String mark() { return "marked"; } }

    static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();

    private static long scaled(String unit, long by, int value) { return unit.length() * by * value; }

    private static String fails() throws IOException { throw new IOException("checked"); }

    private static int cleanup(Throwable thrown, int result) {
        System.out.println(thrown + " " + result);
        return result + 1;
    }

    static MethodHandle factory(String name, MethodType factory, MethodType erased, MethodHandle body,
            MethodType actual) throws LambdaConversionException {
        return LambdaMetafactory.metafactory(LOOKUP, name, factory, erased, body, actual).getTarget();
    }

    public static void main(String[] args) throws Throwable {
        MethodType unary = methodType(Object.class, Object.class), none = methodType(Object.class);
        MethodType sized = methodType(Integer.class, String.class), plain = methodType(Function.class);
        MethodHandle length = LOOKUP.findVirtual(String.class, "length", methodType(int.class));
        Function<Object, Integer> size =
                (Function<Object, Integer>) factory("apply", plain, unary, length, sized).invoke();
        System.out.println(size.andThen(n -> n * 2).apply("four"));
        MethodHandle scaled = LOOKUP.findStatic(
                MadeLambdas.class, "scaled", methodType(long.class, String.class, long.class, int.class));
        MethodType widening = methodType(long.class, int.class);
        MethodHandle capturing =
                factory("applyAsLong", methodType(IntToLongFunction.class, String.class, long.class),
                widening, scaled, widening);
        IntToLongFunction one = (IntToLongFunction) capturing.invokeExact("ab", 3L);
        System.out.println(((IntToLongFunction) capturing.invokeExact("c", 5L)).applyAsLong(7) + " "
                + one.applyAsLong(7));

        MethodHandle fails = LOOKUP.findStatic(MadeLambdas.class, "fails", methodType(String.class));
        Object many = LambdaMetafactory.altMetafactory(LOOKUP, "next", methodType(Source.class), none, fails,
                fails.type(), 7, 2, Names.class, Marked.class, 1, fails.type()).getTarget().invoke();
        System.out.println(((Marked) many).mark() + " " + (many instanceof Serializable));
        MethodHandle parse = MethodHandles.tryFinally(
                LOOKUP.findStatic(Integer.class, "parseInt", methodType(int.class, String.class)),
                LOOKUP.findStatic(MadeLambdas.class, "cleanup", methodType(int.class, Throwable.class, int.class)));
        interface Attempt { Object run() throws Throwable; }
        Attempt[] attempts = {((Source) many)::next, ((Names) many)::next, () -> size.apply(4),
            () -> factory("apply", plain, unary, scaled, sized), () -> factory("apply", plain, none, length, sized),
            () -> factory("apply", plain, unary, length, methodType(Integer.class, Thread.class)),
            () -> factory("apply", methodType(String.class), unary, length, sized),
            () -> LambdaMetafactory.metafactory(MethodHandles.publicLookup(), "apply", plain, unary, length, sized),
            () -> LambdaMetafactory.altMetafactory(LOOKUP, "apply", plain, unary, length),
            () -> parse.invoke("41"), () -> parse.invoke("x"), LOOKUP::hasFullPrivilegeAccess};
        for (Attempt each : attempts) {
            try {
                System.out.println(each.run());
            } catch (Exception e) {
                System.out.println(e.getClass().getName());
            }
        }
    }
}
