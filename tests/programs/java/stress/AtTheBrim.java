import static support.Out.*;

/**
 * Does what makes the VM itself allocate, with next to no room left, and then with a little more each time.
 * Each try may run out of memory, but must do no other harm: in the end every one gives what it gives
 * when the argument is not "full" and the heap is left empty.
 */
public class AtTheBrim {
    static class Link { final Link next; int a, b; Link(Link next) { this.next = next; } }

    static Link chain;
    static int noise = 1;

    static void fill() {
        try {
            while (true) {
                chain = new Link(chain);
                chain.a = noise *= 0x9E3779B9;
                chain.b = noise *= 0x9E3779B9;
            }
        } catch (OutOfMemoryError e) { }
    }

    static Object attempt(int what, int zero) throws Exception {
        switch (what) {
            case 0: return "a literal that is met for the first time";
            case 1: return AtTheBrim[].class.getName();
            case 2: try { return "" + 1 / zero; } catch (ArithmeticException e) { return e.getMessage(); }
            case 3: return "" + new int[3][4][2][2].clone().length;
            case 4: return Integer.valueOf(zero + 5);
            case 5: return Long.valueOf(zero + 6) + " " + Character.valueOf('c') + " " + Boolean.valueOf(zero == 0);
            case 6: return "" + 1.5 * (zero + 1);
            case 7: return ("inter" + zero).intern();
            default:
                Thread thread = new Thread();
                thread.start();
                thread.join();
                return "joined";
        }
    }

    public static void main(String[] args) throws Exception {
        Object[] results = new Object[9];
        boolean full = args[0].equals("full");
        say("starting");
        for (int what = 0; what < results.length; what++) {
            if (full) fill();
            for (int freed = 1; results[what] == null; freed *= 2) {
                try {
                    results[what] = attempt(what, args.length - 1);
                } catch (OutOfMemoryError e) {
                    for (int i = 0; i < freed; i++) chain = chain.next;
                } catch (LinkageError e) {
                    results[what] = e;
                }
            }
        }
        chain = null;
        for (Object result : results) say(result);
    }
}
