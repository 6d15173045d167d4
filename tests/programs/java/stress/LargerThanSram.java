import static support.Out.*;

/** Keeps 96,000 bytes of small records alive, and goes on replacing them. */
public class LargerThanSram {
    static class Reading { int sensor, minimum, maximum, faults; Reading next; }

    public static void main(String[] args) {
        Reading[] sensors = new Reading[30];
        for (int s = 0; s < sensors.length; s++) sensors[s] = history(s, 0);
        for (int round = 1; round <= 3; round++) {
            for (int s = round % 2; s < sensors.length; s += 2) { sensors[s] = null; sensors[s] = history(s, round); }
            System.gc();
            for (Reading first : sensors) for (Reading r = first; r != null; r = r.next) fold(r.sensor + r.minimum * r.maximum + r.faults++);
            row("round " + round);
        }
    }

    static Reading history(int sensor, int round) {
        Reading first = null;
        for (int i = 0; i < 100; i++) {
            Reading r = new Reading();
            r.sensor = sensor; r.minimum = round; r.maximum = 20 + i % 4; r.next = first;
            first = r;
        }
        return first;
    }
}
