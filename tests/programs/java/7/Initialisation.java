import static support.Out.*;

public class Initialisation {
    static int note(String what) { say("init " + what); return what.length(); }

    static class Parent { static int inherited = note("Parent"); static void helper() { } }
    static class Child extends Parent { static int own = note("Child"); }
    static class Constants {
        static final int INT = 7; static final String TEXT = "constant"; static final long COMPUTED = note("Constants");
    }
    interface Marked { int MARK = note("Marked"); }
    interface SubMarked extends Marked { int SUB = note("SubMarked"); }
    static class Implementer implements SubMarked { static { note("Implementer"); } }
    static class OnlyNamed { static { note("OnlyNamed"); } }
    static class ByName { static { note("ByName"); } public ByName() { note("a ByName"); } }
    static class ByStore { static int value = note("ByStore"); }
    static class ByCall { static { note("ByCall"); } static void call(int x) { } }
    static class ByNew { static { note("ByNew"); } ByNew(int x) { } }
    static class NotTaken { static int value = note("NotTaken"); }
    static class InLoop { static int value = note("InLoop"); }
    static class Egg { static int a = 1; static int b = Hen.c + 10; static int late = 5; }
    static class Hen { static int c = Egg.a + Egg.late + 100; }
    static class Upper { static Lower first = new Lower(); static { note("Upper"); } }
    static class Lower extends Upper { static int count = 50; int seen = count++; static { note("Lower"); } }
    static class Defaults { static boolean z; static byte b; static char c; static long l; static float f; static double d; static Object o; }

    static abstract class Early {
        int before = note("Early field");
        Early() { say("from the constructor: " + peek()); }
        abstract String peek();
    }
    static class Eager extends Early {
        int value = 42; String text = "set";
        { note("Eager block"); }
        Eager() { this(note("argument")); note("Eager()"); }
        Eager(int x) { note("Eager(int)"); }
        String peek() { return value + " " + text; }
    }

    static { note("main class"); }

    public static void main(String[] args) throws Exception {
        say(Child.inherited); Child.helper(); say("the child is not yet initialised"); say(Child.own);
        say(Constants.INT + Constants.TEXT); say(Constants.COMPUTED);
        new Implementer(); say(SubMarked.SUB); say(Implementer.MARK);
        Object o = new OnlyNamed[2][2];
        say((o instanceof OnlyNamed) + " " + OnlyNamed.class.getName() + " " + (OnlyNamed) null);
        Class<?> found = Class.forName("Initialisation$ByName");
        say(found.newInstance().getClass() == found);
        ByStore.value = note("stored value"); say(ByStore.value);
        ByCall.call(note("call argument"));
        new ByNew(note("constructor argument"));
        if (args.length > 0) say(NotTaken.value);
        for (int i = 0; i < 4; i++) { say(i); if (i >= 2) InLoop.value++; }
        say(InLoop.value);
        say(Egg.b + " " + Hen.c);
        say(new Lower().seen + " " + Upper.first.seen);
        say(Defaults.z + " " + Defaults.b + " " + (int) Defaults.c + " " + Defaults.l + " " + bits(Defaults.f) + " " + bits(1 / Defaults.d) + " " + Defaults.o);
        say(new Eager().peek());
    }
}
