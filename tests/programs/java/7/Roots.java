import static support.Heap.*;
import static support.Out.*;

/** In each case one kind of root alone keeps an object alive while the heap is collected. */
public class Roots {
    static class Cell implements Cloneable {
        long before = -1; int value; Cell next; double after = 0.5;
        Cell(int value, Cell next) { churn(); this.value = value; this.next = next; }
        int plus(int other) { churn(); return value + other; }
        synchronized int locked() { churn(); notify(); return 1; }
        Cell copy() throws CloneNotSupportedException { return (Cell) clone(); }
        public String toString() { churn(); return next == null ? "" + value : value + ">" + next; }
    }
    static class Carrier extends RuntimeException { final Cell cell; Carrier(Cell cell) { this.cell = cell; } }
    static class Late { static int value = churn(); static String pass(Cell cell) { return "" + cell; } }
    static class LateField { static Cell cell; static { churn(); } }
    static class LateNew { static { churn(); } }
    interface Holder { Cell HELD = cell(20); }

    static Cell kept;
    static volatile boolean ready, collected;

    static Cell cell(int value) { litter(); return new Cell(value, null); }
    static String three(Cell a, long gap, Cell b, int zero, Cell c) { churn(); return a + " " + b + " " + c; }
    static Cell returned() { try { return cell(12); } finally { churn(); } }
    static void thrower() { try { throw new Carrier(cell(13)); } finally { churn(); } }
    static int frames(int n) { Cell mine = cell(n); return (n == 0 ? churn() : frames(n - 1)) + mine.value; }

    static void reusedSlots(int lap) {
        { Cell c = cell(30); churn(); say(c); }
        { int looksLikeAnAddress = 0x20000010; churn(); say(looksLikeAnAddress); }
        { long wide = 0x2000002020000030L; churn(); say(wide); }
        if (lap == 0) { Cell c = cell(31); say(c); } else { int n = 0x20000004; say(n); }
        churn();
        Object either = lap == 0 ? cell(32) : lap == 1 ? new StringBuilder("builder") : null;
        churn();
        say(either);
    }

    static void onlyInHandler() {
        Cell c = cell(33);
        try { churn(); c = cell(34); churn(); thrower(); } catch (Carrier e) { say(c); }
    }

    static void otherThreads() throws InterruptedException {
        final Object gate = new Object();
        for (int i = 0; i < 4; i++) {
            final int how = i;
            ready = collected = false;
            new Thread() {
                int pause() throws InterruptedException {
                    ready = true;
                    if (how == 0) while (!collected) { }
                    if (how == 1) while (!collected) sleep(1);
                    if (how == 2) synchronized (gate) { while (!collected) gate.wait(); }
                    synchronized (gate) { return 0; }
                }
                public void run() {
                    Cell local = cell(40 + how);
                    try { say(three(cell(50), 0, local, pause(), null)); } catch (InterruptedException e) { return; }
                    ready = false;
                }
            }.start();
            if (how == 3) {
                synchronized (gate) { while (!ready) Thread.yield(); churn(); }
            } else {
                while (!ready) Thread.yield();
                churn();
                synchronized (gate) { collected = true; gate.notify(); }
            }
            while (ready) Thread.yield();
        }
    }

    public static void main(String[] args) throws Exception {
        Cell local = cell(1);
        kept = cell(2);
        int hash = local.hashCode();
        churn();
        say(local + " " + kept + " " + (hash == local.hashCode()));
        say(three(cell(3), 0x20000000L, cell(4), churn(), cell(5)));
        say(cell(6).plus(cell(7).plus(churn())));
        say(new Cell(8, new Cell(9, new Cell(10 + churn(), null))).copy());
        say((new Cell[] {cell(11), cell(12)})[churn()]);
        say((cell(0).next = cell(14)) + " " + (local == (churn() == 0 ? local : null)));
        say(returned());
        try { thrower(); } catch (Carrier e) { churn(); say(e.cell); }
        say(frames(12) + " " + cell(15).locked());
        synchronized (cell(16)) { churn(); }
        say(Late.pass(cell(17)));
        LateField.cell = cell(18);
        say(three(cell(19), 0, LateField.cell, new LateNew() == null ? 1 : 0, Holder.HELD));
        Cell[][][] grid = new Cell[3][3][2];
        grid[2][1][1] = cell(21);
        grid[0][0][churn()] = local;
        say(grid.clone()[2][1][1] + " " + grid[0][0][0] + " " + grid[2][2].length);
        String literal = "literal", interned = new StringBuilder("made ").append(args.length).toString().intern();
        Class<?> type = local.getClass();
        churn();
        say((literal == "literal") + " " + (interned == ("made " + args.length).intern()) + " " + (type == Cell.class));
        for (int lap = 0; lap < 3; lap++) reusedSlots(lap);
        onlyInHandler();
        otherThreads();
    }
}
