import static support.Out.*;

import java.util.function.Supplier;

/** From release 11, private members are reached by invokevirtual and invokeinterface, with no accessors. */
public class Nestmates {
    private static long counter = 5;
    private int value = 1;
    private String secret() { return "outer secret"; }

    private static class Base {
        private Base() { }
        private String secret() { return "Base secret"; }
        private static String quiet() { return "quiet " + counter++; }
    }
    private static class Derived extends Base { public String secret() { return "Derived, no override"; } }
    private class Inner { private String reach() { return secret() + " " + value++; } }

    interface Polite {
        private String word() { return "please"; }
        private static String mark() { return "!"; }
        default String ask() { Supplier<String> later = this::word; return word() + later.get() + mark(); }
    }
    static class Rude implements Polite { public String word() { return "now"; } }

    public static void main(String[] args) {
        Base base = new Derived();
        say(base.secret() + " / " + ((Derived) base).secret() + " / " + Base.quiet() + " " + counter);
        var outer = new Nestmates();
        say(outer.new Inner().reach() + " " + outer.value);
        Polite polite = new Rude();
        say(polite.ask() + " " + polite.word() + " " + Polite.mark());
        Supplier<String> reference = base::secret;
        say(reference.get());
        base = null;
        try { base.secret(); } catch (NullPointerException e) { thrown("null", e); }
    }
}
