import static support.Out.*;

/** A translator that merges bytecodes into expressions must not move a read past a write, or past a throw. */
public class EvaluationOrder {
    static int shared;
    static int[] table;
    static StringBuilder log = new StringBuilder();
    int field;
    long wide;
    EvaluationOrder next;

    static int note(int value) { log.append(value).append(' '); return value; }
    static <T> T note(String label, T value) { log.append(label).append(' '); return value; }
    static int bump() { return ++shared; }
    static int swapTable() { table = new int[] {70, 80, 90}; return 1; }
    static int three(int a, int b, int c) { return a * 10000 + b * 100 + c; }
    static void flush(String label) { say(label + ": " + log); log.setLength(0); }
    int grow() { return field += 10; }
    int take(int x) { return x; }

    static class Late { static int value = 5; static { shared = 1000; } }

    static void locals(int i, long l, double d) {
        say(i + i++ + i + ++i + i);
        say(three(i, i = 9, i));
        say(three(i++, i++, i--));
        i = i++; say(i);
        i += i += i *= 2; say(i);
        say(i - (i > 0 ? i = 3 : i--) - i);
        say(l + l++ + (l = 100) + l);
        say(bits(d + (d *= 2) + d--));
        int j = 4;
        i = j + (j = i) * 0; say(i + " " + j);
        int[] a = {0, 1, 2, 3, 4, 5};
        i = 1; a[i] = i = 4; a[i++] = i++; a[--i - 3] += i;
        say(a[1] + " " + a[2] + " " + a[4] + " " + i);
        int[] b = {9, 8, 7, 6};
        say(a[(a = b)[3] - 2] + " " + a[0]);
    }

    static void heap() {
        shared = 1;
        say(shared + bump() + shared);
        say(three(shared, shared = 7, shared++));
        shared += bump(); say(shared);
        say(shared + Late.value + shared);
        EvaluationOrder o = new EvaluationOrder(), alias = o;
        say(o.field + o.grow() + o.field);
        say(three(o.field, alias.field = 3, o.field));
        o.field += o.grow(); say(o.field);
        say(o.wide + (alias.wide = 1L << 40) + o.wide);
        EvaluationOrder first = o;
        o.next = o = new EvaluationOrder();
        say((first.next == o) + " " + (o.next == null));
        int[] old = table = new int[] {1, 2, 3};
        table[swapTable()] += 5;
        say(old[1] + " " + table[1]);
        say(three(old[0], old[0] = 4, old[0]++) + old[0]);
        byte[] bytes = {1, 2, 3, 4};
        bytes[0] = bytes[1] = (byte) (bytes[2]++ + bytes[3]--);
        say(bytes[0] + " " + bytes[1] + " " + bytes[2] + " " + bytes[3]);
    }

    static void faults(int zero, int[] none, EvaluationOrder nobody) {
        int[] one = new int[1];
        try { none[note(1)] = note(2); } catch (NullPointerException e) { flush("store into null"); }
        try { one[note(5)] = note(6); } catch (ArrayIndexOutOfBoundsException e) { flush("store out of bounds"); }
        try { one[note(5)] += note(6); } catch (ArrayIndexOutOfBoundsException e) { flush("update out of bounds"); }
        try { nobody.field = note(3); } catch (NullPointerException e) { flush("field of null"); }
        try { nobody.take(note(4)); } catch (NullPointerException e) { flush("call on null"); }
        try { say(nobody.field + note(8)); } catch (NullPointerException e) { flush("read before call"); }
        try { say(note(1) / zero + note(2)); } catch (ArithmeticException e) { flush("division before call"); }
        try { say(1 / zero + none[0]); } catch (RuntimeException e) { thrown("first fault wins", e); }
        try { say(one[3] + 1 % zero); } catch (RuntimeException e) { thrown("first fault wins", e); }
        try { none[0] = 1 / zero; } catch (RuntimeException e) { thrown("value before null check", e); }
        try { int unused = 1 / zero; say("not reached"); } catch (RuntimeException e) { thrown("unused quotient", e); }
        try { int unused = none.length; say("not reached"); } catch (RuntimeException e) { thrown("unused length", e); }
        try { say(new int[note(-1)][note(2)]); } catch (NegativeArraySizeException e) { flush("dimensions first"); }
        int progress = 0;
        try { progress = 1; progress = (progress = 2) + 1 / zero; } catch (ArithmeticException e) { say(progress); }
        try { one[progress++] = progress++; } catch (ArrayIndexOutOfBoundsException e) { say(progress); }
        say(note("a", false) && note("b", true) || note("c", true) | note("d", false));
        flush("short circuit");
        note("ignored", nobody).bump();
        flush("static call through null");
    }

    public static void main(String[] args) {
        locals(1, 2, 0.5);
        heap();
        faults(0, null, null);
    }
}
