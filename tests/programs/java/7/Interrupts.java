import static support.Out.*;

public class Interrupts {
    static final Object lock = new Object();
    static final long HOUR = 3600 * 1000;

    static void block(int how, Thread other) {
        try {
            switch (how) {
                case 0: Thread.sleep(HOUR); break;
                case 1: other.join(); break;
                case 2: synchronized (lock) { lock.wait(HOUR); } break;
                default: synchronized (lock) { try { lock.wait(); } finally { lock.notify(); } }
            }
            say("woke by itself");
        } catch (InterruptedException e) {
            say("interrupted in " + how + ", flag " + Thread.currentThread().isInterrupted());
        }
    }

    public static void main(String[] args) throws InterruptedException {
        final Thread main = Thread.currentThread();
        for (int i = 0; i < 8; i++) {
            final int how = i % 4;
            final boolean beforehand = i >= 4;
            Thread sleeper = new Thread() { public void run() { if (beforehand) interrupt(); block(how, main); } };
            sleeper.start();
            if (!beforehand) { Thread.sleep(10); sleeper.interrupt(); }
            sleeper.join();
        }
        main.interrupt();
        say(main.isInterrupted() + " " + Thread.interrupted() + " " + Thread.interrupted());

        Thread blocked = new Thread() { public void run() { synchronized (lock) { say("entered, flag " + isInterrupted()); } } };
        synchronized (lock) { blocked.start(); Thread.sleep(10); blocked.interrupt(); Thread.sleep(10); say("entry cannot be interrupted"); }
        blocked.join();

        Thread spinner = new Thread() { public void run() { while (!isInterrupted()) { } say("the spinner stopped"); } };
        spinner.start(); Thread.sleep(2); spinner.interrupt(); spinner.join();
    }
}
