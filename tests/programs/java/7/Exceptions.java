import static support.Out.*;

public class Exceptions {
    static class Mild extends Exception { Mild(String message) { super(message); } }
    static class Milder extends Mild { Milder() { super("milder"); } }

    static class Resource implements AutoCloseable {
        final String name; final boolean fails;
        Resource(String name, boolean fails) { this.name = name; this.fails = fails; say("open " + name); }
        public void close() throws Mild { say("close " + name); if (fails) throw new Mild("closing " + name); }
    }

    static class HalfBuilt {
        static HalfBuilt escaped;
        int first = 1, second;
        HalfBuilt() throws Mild { escaped = this; raise(1); second = 2; }
    }

    static int raise(int kind) throws Mild {
        switch (kind) {
            case 1: throw new Mild("mild");
            case 2: throw new Milder();
            case 3: throw new IllegalStateException("state");
            case 4: throw new Error("error");
            case 5: throw null;
            default: return kind;
        }
    }

    static String ladder(int kind) {
        String path = "";
        try {
            try {
                try { path += raise(kind); }
                catch (Milder e) { path += "a"; raise(3); }
                finally { path += "f"; }
            } catch (Mild | IllegalStateException e) { path += "b" + e.getMessage(); }
            finally { path += "g"; }
        } catch (Throwable e) { path += "c" + e.getClass().getName(); }
        return path;
    }

    static int overridden() { try { return 1; } finally { return 2; } }
    static int swallowed() { try { throw new Error(); } finally { return 3; } }
    static long kept(long x) { try { return x; } finally { x++; } }

    static String jumps() {
        StringBuilder path = new StringBuilder();
        outer:
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 3; j++) {
                try {
                    try {
                        if (j == 1) continue outer;
                        if (i == 2) break outer;
                        if (i == 1) throw new Error();
                    } finally { path.append(i).append(j); if (i == 1) continue; }
                } finally { path.append(' '); }
            }
        }
        return path.toString();
    }

    static int unwind(int depth, StringBuilder path) throws Mild {
        try { return depth == 0 ? raise(1) : 1 + unwind(depth - 1, path); } finally { path.append(depth); }
    }

    public static void main(String[] args) {
        for (int kind = 0; kind <= 5; kind++) say(ladder(kind));
        say(overridden() + " " + swallowed() + " " + kept(4) + " " + jumps());
        StringBuilder path = new StringBuilder();
        try { unwind(9, path); } catch (Mild e) { say(path); }
        long total = 0; double scale = 1;
        for (int i = 0; i < 200; i++) {
            try { scale += 1; total += 1000L * i + raise(i % 7); scale *= 1.01; } catch (Throwable e) { total -= i; }
        }
        say(total + " " + bits(scale));
        try (Resource a = new Resource("a", true); Resource none = null; Resource b = new Resource("b", true)) {
            raise(2);
        } catch (Mild e) {
            say(e.getMessage());
            for (Throwable suppressed : e.getSuppressed()) say("suppressed " + suppressed.getMessage());
        }
        try (Resource c = new Resource("c", true)) { say("body"); } catch (Mild e) { say(e); }
        Error same = new Error("outer", new Milder());
        try { try { throw same; } catch (Error e) { throw e; } } catch (Error e) { say((e == same) + " " + e.getCause()); }
        try { new HalfBuilt(); } catch (Mild e) { say(HalfBuilt.escaped.first + " " + HalfBuilt.escaped.second); }
        assert raiseNothing() : "assertions are off by default";
    }

    static boolean raiseNothing() { say("an assertion ran"); return false; }
}
