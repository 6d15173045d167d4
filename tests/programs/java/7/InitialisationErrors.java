import static support.Out.*;

public class InitialisationErrors {
    static int fail(boolean error) { if (error) throw new Error("as it is"); throw new IllegalStateException("wrapped"); }

    static class Wrapped { static int value = fail(false); static void call() { say("called"); } }
    static class Unwrapped { static int value = fail(true); }
    static class BadParent { static int value = fail(false); }
    static class Orphan extends BadParent { static { say("never"); } }
    static class Recovers { static int value; static { try { value = Unwrapped.value; } catch (NoClassDefFoundError e) { value = 9; } } }

    /** Its members are used while it is being initialised, and it then fails. */
    static class UsedEarly {
        static int value = 3;
        static { say("during: " + peek()); fail(false); }
    }
    static int peek() { return UsedEarly.value; }

    public static void main(String[] args) {
        for (int attempt = 0; attempt < 2; attempt++) {
            try { say(Wrapped.value); } catch (ExceptionInInitializerError e) { say(e.getCause()); } catch (Error e) { thrown("read", e); }
            try { Wrapped.call(); } catch (Error e) { thrown("call", e); }
            try { new Wrapped(); } catch (Error e) { thrown("new", e); }
            try { Unwrapped.value = 1; } catch (Error e) { thrown("write", e); }
            try { new Orphan(); } catch (Error e) { thrown("subclass", e); }
            try { say(peek()); } catch (Error e) { thrown("used early", e); }
        }
        say(Recovers.value);
    }
}
