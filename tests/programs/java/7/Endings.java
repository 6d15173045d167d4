import static support.Out.*;

/** Ends in the way that its argument names. */
public class Endings {
    static class Exits { static int value; static { System.exit(5); } }
    static class Fails { static int value = 1 / "".length(); }
    static class Unprintable extends RuntimeException { public String toString() { throw new Error(); } }

    static void endless() { endless(); }

    public static void main(String[] args) throws Exception {
        System.out.print("no newline before the end");
        final Thread main = Thread.currentThread();
        switch (args.length == 0 ? "" : args[0]) {
            case "exit":
                try { System.exit(3); } catch (Throwable e) { say("caught"); } finally { say("finally"); }
                break;
            case "exit-zero":
                new Thread() { public void run() { while (true) { } } }.start();
                Runtime.getRuntime().exit(0);
                break;
            case "exit-in-thread":
                new Thread() { public void run() { System.exit(4); } }.start();
                main.join();
                break;
            case "exit-in-initialiser":
                say(Exits.value);
                break;
            case "throw":
                try { throw new Exception("unhandled"); } finally { say("finally"); }
            case "throw-before-thread":
                new Thread() {
                    public void run() { try { main.join(); } catch (InterruptedException e) { return; } say("still running"); }
                }.start();
                throw new IllegalStateException();
            case "throw-in-initialiser":
                say(Fails.value);
                break;
            case "throw-unprintable":
                throw new Unprintable();
            case "overflow":
                endless();
                break;
            default:
                for (String arg : args) say("[" + arg + "] " + arg.length());
        }
    }
}
