import static support.Out.*;

import java.util.function.*;

public class MethodReferences {
    interface Named { String name(); default String shout() { return name() + "!"; } static String anonymous() { return "nobody"; } }
    static class Animal implements Named {
        final String name;
        Animal() { this("animal"); }
        Animal(String name) { this.name = name; }
        private Animal(long id) { this("number " + id); }
        public String name() { return name; }
        private String secret() { return "secret of " + name; }
    }
    static class Dog extends Animal {
        public String name() { return "dog"; }
        Supplier<String> parent() { return super::name; }
        class Collar { public String toString() { return "collar of " + name(); } }
        Supplier<Collar> collars() { return Collar::new; }
    }
    static class Lazy { static { say("Lazy is initialised"); } static int one() { return 1; } }

    interface IntToWide { double apply(int x); }
    interface LongToFloat { float apply(long x); }
    interface FromChar { long apply(char x); }
    interface FromBoxes { Object apply(Byte b, Character c, Integer i, Float f); }
    interface Unboxing<T> { long apply(T x); }
    interface ToBoxes { String apply(boolean z, byte b, char c, short s, int i, long l, float f, double d); }

    static long wide(long x) { return x + 1; }
    static int same(int x) { return x; }
    static long sameLong(long x) { return x; }
    static float single(float x) { return x; }
    static Integer boxed(Integer x) { return x; }
    static <T> T generic(T x) { return x; }
    static char letter() { return 'q'; }
    static boolean truth() { return true; }
    static String widened(int b, long c, float i, double f) { return b + " " + c + " " + bits(i) + " " + bits(f); }
    static String classes(Object... all) { String s = ""; for (Object o : all) s += o.getClass().getName() + "=" + o + " "; return s; }
    static String eight(Object a, Object b, Object c, Object d, Number e, Comparable<Long> f, Object g, Object h) { return classes(a, b, c, d, e, f, g, h); }

    static void kinds() {
        Animal dog = new Dog();
        Supplier<?>[] suppliers = {dog::name, dog::secret, dog::shout, ((Named) dog)::name, Named::anonymous, ((Dog) dog).parent(),
            ((Dog) dog).collars(), "text"::length, MethodReferences::letter, MethodReferences::truth};
        for (Supplier<?> supplier : suppliers) say(supplier.get());
        Function<Animal, String> virtual = Animal::name, viaInterface = Named::shout, secret = Animal::secret;
        say(virtual.apply(dog) + " " + viaInterface.apply(new Animal()) + " " + secret.apply(dog));
        Supplier<Animal> plain = Animal::new; Function<String, Animal> named = Animal::new; IntFunction<Animal> numbered = Animal::new;
        say(plain.get().name + " " + named.apply("cat").name + " " + numbered.apply(7).name);
        IntFunction<long[][]> arrays = long[][]::new; UnaryOperator<int[]> cloner = int[]::clone;
        say(arrays.apply(3).length + " " + cloner.apply(new int[] {4})[0]);
        BiFunction<Object, Object, String> varargs = MethodReferences::classes;
        say(varargs.apply("a", 'b'));
        Function<Object, Class<?>> ofObject = Object::getClass; ToLongFunction<Double> natively = Double::doubleToLongBits;
        say(ofObject.apply(dog).getName() + " " + natively.applyAsLong(1.0));
        IntSupplier lazy = Lazy::one;
        say("Lazy is only referred to"); say(lazy.getAsInt());
        Animal nobody = null;
        try { Supplier<String> bound = nobody::name; say("bound"); } catch (NullPointerException e) { thrown("null receiver at binding", e); }
        try { virtual.apply(null); } catch (NullPointerException e) { thrown("null receiver at the call", e); }
    }

    @SuppressWarnings("unchecked")
    static void adaptations() {
        IntToWide viaLong = MethodReferences::wide, viaFloat = MethodReferences::single, viaBox = MethodReferences::boxed;
        say(bits(viaLong.apply(Integer.MAX_VALUE)) + " " + bits(viaFloat.apply(16777217)) + " " + bits(viaBox.apply(-3)));
        LongToFloat result = MethodReferences::sameLong, argument = MethodReferences::single;
        say(bits(result.apply((1L << 60) + (1L << 36) + 1)) + " " + bits(argument.apply(Long.MAX_VALUE)));
        FromChar code = MethodReferences::same;
        Function<Integer, Long> reboxed = MethodReferences::wide;
        IntUnaryOperator erased = MethodReferences::generic;
        Unboxing<Short> shorts = MethodReferences::same; Unboxing<Character> chars = MethodReferences::wide;
        say(code.apply('\uffff') + " " + reboxed.apply(41) + " " + erased.applyAsInt(1000) + " " + shorts.apply((short) -2) + " " + chars.apply('a'));
        say(((FromBoxes) MethodReferences::widened).apply((byte) -1, 'a', 16777217, 0.1f));
        say(((ToBoxes) MethodReferences::eight).apply(true, (byte) 1, 'c', (short) 2, 3, 4, 5.5f, 6.5));
        IntConsumer dropsLong = MethodReferences::wide; Consumer<String> dropsObject = Animal::new;
        dropsLong.accept(1); dropsObject.accept("unused");
        try { reboxed.apply(null); } catch (NullPointerException e) { thrown("unboxing null", e); }
        try { ((Function) reboxed).apply(1L); } catch (ClassCastException e) { thrown("wrong box", e); }
    }

    public static void main(String[] args) {
        kinds();
        adaptations();
    }
}
