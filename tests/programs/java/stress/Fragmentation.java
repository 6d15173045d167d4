import static support.Out.*;

/** Small survivors are strewn between large arrays that die, and the next array fits none of the holes. */
public class Fragmentation {
    static class Survivor { final int value; final Survivor next; Survivor(int value, Survivor next) { this.value = value; this.next = next; } }

    public static void main(String[] args) {
        Survivor survivors = null;
        for (int round = 0; round < 12; round++) {
            for (int i = 0; i < 24; i++) {
                byte[] filler = new byte[900 + 97 * i];
                filler[filler.length - 1] = (byte) i;
                survivors = new Survivor(filler[filler.length - 1] + filler[i] + round, survivors);
            }
            long[] large = new long[1500 + 200 * round];
            for (int i = 0; i < large.length; i += 37) { fold(large[i]); large[i] = i * 0x9E3779B97F4A7C15L; }
            survivors = new Survivor(round, survivors);
            for (int i = 0; i < large.length; i += 37) fold(large[i]);
            large = null;
            for (Survivor s = survivors; s != null; s = s.next) fold(s.value);
            row("round " + round);
        }
    }
}
