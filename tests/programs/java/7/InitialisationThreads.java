import static support.Out.*;

public class InitialisationThreads {
    static volatile boolean begun;
    static int runs;

    static void pause() { try { Thread.sleep(30); } catch (InterruptedException e) { throw new Error(e); } }

    static class Slow { static int value = 1; static { runs++; read(0); begun = true; pause(); value = 2; } }
    static class Busy { static int value; static { runs++; begun = true; for (int i = 0; i < 20000; i++) value++; } }
    static class Doomed { static int value = 1; static { runs++; begun = true; pause(); value /= value - 1; } }

    static int read(int which) { return which == 0 ? Slow.value : which == 1 ? Busy.value : Doomed.value; }

    static class Reader extends Thread {
        final int which; String result;
        Reader(int which) { this.which = which; }
        public void run() { try { result = "" + read(which); } catch (Error e) { result = e.getClass().getName(); } }
    }

    public static void main(String[] args) throws InterruptedException {
        for (int which = 0; which < 3; which++) {
            begun = false;
            Reader[] readers = {new Reader(which), new Reader(which), new Reader(which)};
            readers[0].start();
            while (!begun) Thread.yield();
            readers[1].start(); readers[2].start();
            for (Reader reader : readers) { reader.join(); say(reader.result); }
        }
        say(runs);
    }
}
