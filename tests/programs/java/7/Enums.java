import static support.Out.*;

public class Enums {
    interface Operation { int apply(int a, int b); }

    enum Operator implements Operation {
        PLUS('+') { public int apply(int a, int b) { return a + b; } },
        TIMES('*') { public int apply(int a, int b) { return a * b; } public String toString() { return "times"; } };

        final char sign;
        Operator(char sign) { this.sign = sign; say("made " + name()); }
    }
    enum Plain { ONE, TWO }
    enum Empty { }

    public static void main(String[] args) {
        for (Operator o : Operator.values()) {
            say(o + " " + o.ordinal() + " " + o.sign + " " + o.apply(6, 7) + " " + o.getClass().getName() + " " + o.getDeclaringClass().getName());
        }
        Plain.values()[0] = null;
        say(Plain.values()[0] + " " + Empty.values().length + " " + Plain.ONE.compareTo(Plain.TWO) + " " + Operator.PLUS.compareTo(Operator.TIMES));
        say((Operator.valueOf("TIMES") == Operator.TIMES) + " " + Enum.valueOf(Plain.class, "TWO"));
        try { Plain.valueOf("one"); } catch (IllegalArgumentException e) { thrown("no such constant", e); }
    }
}
