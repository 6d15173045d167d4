import static support.Out.*;

public class WaitNotify {
    static class Channel {
        final int[] slots = new int[3];
        int head, count;
        synchronized void put(int value) throws InterruptedException {
            while (count == slots.length) wait();
            slots[(head + count++) % slots.length] = value;
            notifyAll();
        }
        synchronized int take() throws InterruptedException {
            while (count == 0) wait();
            int value = slots[head];
            head = (head + 1) % slots.length; count--;
            notifyAll();
            return value;
        }
    }

    static abstract class Task extends Thread {
        abstract void work() throws InterruptedException;
        public void run() { try { work(); } catch (InterruptedException e) { say("interrupted"); } }
        Task begin() { start(); return this; }
    }

    static final Object lock = new Object();
    static int turn, waiting, woken;

    static void producersAndConsumers() throws InterruptedException {
        final Channel work = new Channel(), results = new Channel();
        for (int t = 0; t < 3; t++) {
            final int first = t * 40;
            new Task() { void work() throws InterruptedException { for (int i = 1; i <= 40; i++) work.put(first + i); } }.begin();
        }
        for (int t = 0; t < 2; t++) {
            new Task() {
                void work() throws InterruptedException {
                    int sum = 0;
                    for (int i = 0; i < 60; i++) { int value = work.take(); sum += value * value; }
                    results.put(sum);
                }
            }.begin();
        }
        say(results.take() + results.take());
    }

    /** Waiting gives up every level of the lock, and gets them all back. */
    static void play(int me) throws InterruptedException {
        for (int i = 0; i < 3; i++) {
            synchronized (lock) {
                synchronized (lock) { while (turn != me) lock.wait(); }
                say(me == 0 ? "ping" : "pong");
                turn = 1 - me;
                lock.notify();
            }
        }
    }

    static void notifyWakesOne() throws InterruptedException {
        Task[] tasks = new Task[3];
        for (int t = 0; t < 3; t++) {
            tasks[t] = new Task() { void work() throws InterruptedException { synchronized (lock) { waiting++; lock.wait(); woken++; } } }.begin();
        }
        while (true) synchronized (lock) {
            if (waiting == 3) { lock.notify(); Thread.sleep(10); say("woken while the lock is held: " + woken); break; }
        }
        while (true) synchronized (lock) { if (woken > 0) break; }
        Thread.sleep(20);
        synchronized (lock) { say("woken by notify: " + woken); lock.notifyAll(); }
        for (Task task : tasks) task.join();
        say("woken in all: " + woken);
    }

    public static void main(String[] args) throws InterruptedException {
        producersAndConsumers();
        Task partner = new Task() { void work() throws InterruptedException { play(1); } }.begin();
        play(0);
        partner.join();
        notifyWakesOne();
        long start = System.currentTimeMillis();
        synchronized (lock) { lock.notify(); lock.wait(30); }
        say("an earlier notify is not remembered: " + (System.currentTimeMillis() - start >= 29));
    }
}
