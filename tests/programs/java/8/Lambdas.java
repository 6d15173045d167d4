import static support.Heap.*;
import static support.Out.*;

import java.io.Serializable;
import java.util.function.*;

public class Lambdas {
    interface Marker { }
    interface General<T> { T pass(T value); }
    interface Textual { String pass(String value); }
    interface Joined extends General<String>, Textual { }
    interface Narrowed extends General<String> { String pass(String value); }
    interface Checked { void run() throws Exception; default Checked twice() { return () -> { run(); run(); }; } }
    interface Initialised { Object MARK = note(); void run(); default void other() { } }

    static Object note() { say("the lambda's interface is initialised"); return null; }
    static IntUnaryOperator factorial = n -> n == 0 ? 1 : n * Lambdas.factorial.applyAsInt(n - 1);
    int field = 1;

    Supplier<String> capturing(byte b, long l, String s, double d, char c, float f, boolean z, int[] array) {
        return () -> field++ + " " + b + " " + l + " " + s + " " + bits(d) + " " + c + " " + bits(f) + " " + z + " " + array[0];
    }

    static Runnable stateless() { return () -> { }; }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) throws Exception {
        litter();
        Supplier<String> captured = new Lambdas().capturing((byte) -1, 1L << 40, "s" + args.length, -0.0, 'c', 0.1f, true, new int[] {9});
        churn();
        say(captured.get()); say(captured.get());
        Function<Integer, Function<Integer, IntUnaryOperator>> curried = a -> b -> c -> a * 100 + b * 10 + c;
        say(curried.apply(1).apply(2).applyAsInt(3) + " " + factorial.applyAsInt(12));
        IntSupplier[] each = new IntSupplier[3];
        for (int i = 0; i < 3; i++) { int mine = i * i; each[i] = () -> mine; }
        say(each[1].getAsInt() + " " + each[2].getAsInt() + " " + (each[1] != each[2]) + " " + (each[1].getClass() == each[2].getClass()));
        say((stateless() == stateless()) + " " + each[0].equals(each[0]));

        Object marked = (Runnable & Marker & Serializable) () -> say("marked");
        ((Runnable) marked).run();
        say((marked instanceof Marker) + " " + (marked instanceof Serializable) + " " + (stateless() instanceof Serializable));
        Joined joined = value -> value + "!";
        Narrowed narrowed = value -> value + "?";
        say(((General<String>) joined).pass("general") + ((Textual) joined).pass("textual") + ((General<String>) narrowed).pass("narrowed"));
        try { ((General) joined).pass(1); } catch (ClassCastException e) { thrown("raw argument", e); }

        Checked checked = () -> say("checked");
        checked.twice().run();
        try { ((Checked) () -> { throw new Exception("from a lambda"); }).twice().run(); } catch (Exception e) { say(e.getMessage()); }
        Initialised initialised = () -> say("ran");
        initialised.run();
        Function<Integer, Integer> doubled = x -> x * 2;
        say(doubled.andThen(x -> x + 1).compose((String s) -> s.length()).apply("four"));
        Thread thread = new Thread(() -> { Thread.yield(); say("in a thread " + captured.get()); });
        thread.start(); thread.join();
    }
}
