import static support.Out.*;

public class Dispatch {
    interface Named { String name(); }
    interface Sized { int size(); String name(); String toString(); }

    static class A {
        int field = 1; static String tag = "A.tag"; private long secret = 10;
        private String hidden() { return "A.hidden"; }
        static String fixed() { return "A.fixed"; }
        public String name() { return "A"; }
        Object covariant() { return "A.covariant"; }
        String probe() { return hidden() + " " + fixed() + " " + name() + " " + field + " " + secret; }
    }
    static class B extends A {
        long field = 2; static String tag = "B.tag"; private long secret = 20;
        String hidden() { return "B.hidden"; }
        static String fixed() { return "B.fixed"; }
        String covariant() { return "B.covariant"; }
    }
    static class C extends B implements Named {
        String field = "three";
        String fields() { return field + " " + super.field + " " + ((A) this).field + " " + ((B) this).secret; }
    }
    static abstract class D extends C implements Sized {
        public String name() { return "D<" + super.name(); }
        int twice() { return 2 * size(); }
    }
    static class E extends D {
        public int size() { return 21; }
        public String name() { return "E<" + super.name(); }
        public String toString() { return "an E"; }
        class Inner extends A { public String name() { return "Inner of " + E.this.name() + " and " + E.super.name(); } }
    }

    static abstract class Box<T> implements Comparable<Box<T>> { abstract T pass(T value); }
    static class TextBox extends Box<String> {
        String pass(String value) { return value + "!"; }
        public int compareTo(Box<String> other) { return 7; }
    }

    static String pick(int x) { return "int"; }
    static String pick(long x) { return "long"; }
    static String pick(Object x) { return "Object"; }
    static String pick(int... x) { return "varargs " + x.length; }
    String many(byte a, long b, float c, double d, char e, Object f, short g, boolean h, long i) {
        return a + " " + b + " " + bits(c) + " " + bits(d) + " " + e + " " + f + " " + g + " " + h + " " + i;
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        final int captured = args.length + 5;
        A[] all = {new A(), new B(), new C(), new E(), new E().new Inner(), new A() { public String name() { return "anonymous " + captured; } }};
        for (int lap = 0; lap < 2; lap++) {
            for (A a : all) say(a.probe() + " " + a.covariant() + (a instanceof Named ? " " + ((Named) a).name() : ""));
        }
        C c = new C();
        ((A) c).field = 11; ((B) c).field = 22;
        say(c.fields() + " " + c.hidden() + " " + C.tag + " " + ((A) c).tag + " " + C.fixed());
        Sized sized = new E();
        say(sized.size() + " " + ((D) sized).twice() + " " + sized.toString() + " " + sized.equals(sized) + " " + (sized.hashCode() == sized.hashCode()));
        Box raw = new TextBox();
        say(raw.pass("bridge") + " " + ((Comparable) raw).compareTo(raw));
        try { raw.pass(1); } catch (ClassCastException e) { thrown("bridge", e); }
        say(pick('c') + " " + pick(1L) + " " + pick(1.0) + " " + pick() + " " + pick(1, 2));
        say(new Dispatch().many((byte) -1, 1L << 40, 0.5f, -0.0, 'e', null, (short) -7, true, -9));
        for (near.Origin o : new near.Origin[] {new near.Origin(), new near.Origin.Opened(), new far.Stranger(), new near.Returned()}) say(o.all());
        say(new near.Returned().own());
        A nobody = null; Named nameless = null;
        try { nobody.hidden(); } catch (NullPointerException e) { thrown("private call", e); }
        try { nameless.name(); } catch (NullPointerException e) { thrown("interface call", e); }
    }
}
