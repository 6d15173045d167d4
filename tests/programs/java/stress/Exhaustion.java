import static support.Out.*;

/** Fills the heap, whatever its size. What it prints does not depend on how much went in. */
public class Exhaustion {
    static class Link {
        final Link next; final int number; final int[] load;
        Link(Link next, int words, int multiplier) {
            this.next = next;
            number = next == null ? 0 : next.number + 1;
            load = new int[words];
            for (int i = 0; i < words; i++) load[i] = (number + i) * multiplier;
        }
    }

    static Link chain;

    static void fill(int words, int multiplier) { while (true) chain = new Link(chain, words, multiplier); }

    static boolean intact(int multiplier) {
        int expected = chain.number;
        for (Link link = chain; link != null; link = link.next) {
            if (link.number != expected--) return false;
            for (int i = 0; i < link.load.length; i++) if (link.load[i] != (link.number + i) * multiplier) return false;
        }
        return expected == -1 && chain.number > 3;
    }

    static void survive(int words, int multiplier) {
        try {
            fill(words, multiplier);
        } catch (OutOfMemoryError e) {
            boolean intact = intact(multiplier);
            chain = null;
            say("out of memory with " + words + " words a link, intact: " + intact);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        say("filling");
        if (args.length > 0) fill(30, 0x9E3779B9);
        survive(1, 1);
        survive(30, 0x9E3779B9);
        survive(300, 0);
        Thread other = new Thread() { public void run() { survive(200, 0x9E3779B9); } };
        other.start(); other.join();
        for (int length : new int[] {1 << 24, 1 << 29, Integer.MAX_VALUE}) {
            try { say(new long[length].length); } catch (OutOfMemoryError e) { say("no room for " + length + " longs"); }
        }
        try { say(new int[1 << 12][1 << 12].length); } catch (OutOfMemoryError e) { say("no room for a square"); }
        StringBuilder text = new StringBuilder("doubling");
        try { while (true) text.append(text.toString()); } catch (OutOfMemoryError e) { text = null; say("no room for the text"); }
        say("carrying on with " + new int[2000].length);
    }
}
