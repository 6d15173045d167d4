import static support.Out.*;

public class Records {
    record Point(int x, int y) {
        Point { if (x < 0) throw new IllegalArgumentException("x is " + x); }
        Point() { this(0, 0); }
    }
    record Every(boolean z, byte b, char c, short s, int i, long l, float f, double d, String text) { }
    record Pair<A, B>(A first, B second) { }
    record Nothing() { }
    record Real(float f, double d) { }
    record Custom(int x) { public String toString() { return "custom"; } public int x() { return -x; } }

    public static void main(String[] args) {
        Point p = new Point(3, -4);
        say(p + " " + p.x() + " " + p.hashCode() + " " + new Point());
        say(p.equals(new Point(3, -4)) + " " + p.equals(new Point(3, 4)) + " " + p.equals(null) + " " + p.equals("p") + " " + (p instanceof Record));
        try { new Point(-1, 0); } catch (IllegalArgumentException e) { say(e.getMessage()); }
        Every every = new Every(true, (byte) -1, 'c', (short) -2, 3, -1L << 40, 0.5f, -2.25, null);
        say(every + " " + every.hashCode() + " " + every.equals(new Every(true, (byte) -1, 'c', (short) -2, 3, -1L << 40, 0.5f, -2.25, null)));
        var nested = new Pair<>(p, new Pair<>("a" + args.length, new Custom(2)));
        say(nested + " " + nested.hashCode() + " " + nested.equals(new Pair<>(new Point(3, -4), new Pair<>("a0", new Custom(2)))));
        say(new Nothing() + " " + new Nothing().hashCode() + " " + new Nothing().equals(new Nothing()));
        say(new Real(Float.NaN, Double.NaN).equals(new Real(Float.NaN, Double.NaN)) + " " + new Real(0f, 0).equals(new Real(-0f, 0)) + " " + new Real(0, 0.0).equals(new Real(0, -0.0)));
        record Local(long id) { }
        say(new Local(1L << 32) + " " + new Local(1L << 32).hashCode());
    }
}
