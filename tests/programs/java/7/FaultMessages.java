import static support.Out.*;

/** Programs print these messages, so they are part of "the same output". */
public class FaultMessages {
    public static void main(String[] args) {
        int zero = args.length;
        try { say(1 / zero); } catch (ArithmeticException e) { say(e); }
        try { say(1L % zero); } catch (ArithmeticException e) { say(e); }
        try { say(new int[2][zero + 1][zero].length + new int[] {1, 2}[zero + 2]); } catch (RuntimeException e) { say(e); }
        try { (new byte[3])[zero - 1] = 1; } catch (RuntimeException e) { say(e); }
        try { say(new int[zero - 4]); } catch (RuntimeException e) { say(e); }
        try { ((Object[]) new String[1])[0] = Integer.valueOf(1); } catch (RuntimeException e) { say(e); }
        try { Class.forName("no.such.Type"); } catch (ClassNotFoundException e) { say(e); }
        try { new FaultMessages().clone(); } catch (CloneNotSupportedException e) { say(e); }
    }
}
