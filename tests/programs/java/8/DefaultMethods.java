import static support.Out.*;

public class DefaultMethods {
    interface Top { default String who() { return "Top"; } default String greet() { return "I am " + who(); } static String who2() { return "static"; } }
    interface Left extends Top { default String who() { return "Left<" + Top.super.who(); } }
    interface Right extends Top { }
    interface Other { default String who() { return "Other"; } }
    interface Abstracted extends Left { String who(); }

    static class Plain implements Right { }
    static class Diamond implements Top, Right, Left { }
    static class LateLeft extends Plain implements Left { }
    static class Both implements Left, Other { public String who() { return Left.super.who() + "+" + Other.super.who(); } }
    static class Concrete { public String who() { return "Concrete"; } }
    static class ClassWins extends Concrete implements Left { }
    static class Redone implements Abstracted { public String who() { return "Redone"; } }
    static class ViaSuper extends Diamond { public String who() { return "ViaSuper<" + super.who(); } }
    static class StillLeft extends Diamond implements Top { }

    interface Source<T> { T get(); default T again() { return get(); } }
    interface TextSource extends Source<String> { default String get() { return "bridged in an interface"; } }

    static int note(String what) { say("init " + what); return 0; }
    interface Inert { int A = note("Inert"); void run(); }
    interface Deep { int B = note("Deep"); default void deep() { } }
    interface Between extends Deep { int C = note("Between"); }
    interface Active { int D = note("Active"); default void active() { } }
    interface Utility extends Active { int E = note("Utility"); static void help() { } }
    static class Parent { static { note("Parent"); } }
    static class Child extends Parent implements Inert, Between, Active { static { note("Child"); } public void run() { } }

    public static void main(String[] args) {
        Top[] all = {new Plain(), new Diamond(), new LateLeft(), new Both(), new ClassWins(), new Redone(), new ViaSuper(), new StillLeft()};
        for (Top top : all) say(top.greet());
        say(new Diamond().who() + " " + ((Other) all[3]).who() + " " + ((Right) all[2]).who() + " " + Top.who2());
        Source<String> source = new TextSource() { };
        say(source.again());
        Utility.help();
        new Child();
        say(Child.C);
    }
}
