import static support.Out.*;

public class Recursion {
    interface Step { int down(int n); }
    static int depth, unwound;
    static final Object lock = new Object();

    static long sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
    static boolean even(int n) { return n == 0 || odd(n - 1); }
    static boolean odd(int n) { return n != 0 && even(n - 1); }
    static void endless() { depth++; endless(); }
    static void tidy() { depth++; try { synchronized (lock) { tidy(); } } finally { unwound++; } }
    static int rescued() { try { return rescued(); } catch (StackOverflowError e) { return 7; } }
    static class Bottomless { static int value = dive(); static int dive() { return dive() + 1; } }
    public static class Nesting { public Nesting() throws Exception { Nesting.class.newInstance(); } }

    static void all() {
        say(sum(5000) + " " + even(5000) + " " + new Step() { public int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); } }.down(5000));
        for (int i = 0; i < 3; i++) {
            depth = 0;
            try { endless(); } catch (StackOverflowError e) { say("overflow beyond 5000: " + (depth > 5000)); }
        }
        depth = unwound = 0;
        try { tidy(); } catch (StackOverflowError e) { say("every finally ran: " + (depth == unwound)); }
        try { lock.notify(); } catch (IllegalMonitorStateException e) { say("the lock is free"); }
        say(rescued() + " " + sum(5000));
    }

    public static void main(String[] args) throws Exception {
        all();
        Thread other = new Thread() { public void run() { all(); } };
        other.start(); other.join();
        try { say(Bottomless.value); } catch (StackOverflowError e) { thrown("in an initialiser", e); }
        try { new Nesting(); } catch (StackOverflowError | OutOfMemoryError e) { say("through the VM's own code"); }
    }
}
