import static support.Out.*;

public class Switches {
    enum Suit { CLUBS, HEARTS, SPADES }

    static int dense(int x) {
        int r = 0;
        switch (x) {
            case -2: r += 1;
            case -1: r += 2; break;
            case 1: r += 4;
            default: r += 8;
            case 2: r += 16; break;
            case 3: case 4: return 99;
        }
        return r;
    }

    static int sparse(int x) {
        switch (x) {
            case Integer.MIN_VALUE: return 1;
            case -1000: return 2;
            case 0: return 3;
            case 1 << 20: return 4;
            case Integer.MAX_VALUE: return 5;
        }
        return 0;
    }

    static int edges(int x) {
        switch (x) { case Integer.MAX_VALUE - 2: return 1; case Integer.MAX_VALUE - 1: return 2; case Integer.MAX_VALUE: return 3; }
        switch (x) { case Integer.MIN_VALUE: return 4; case Integer.MIN_VALUE + 1: return 5; case Integer.MIN_VALUE + 2: return 6; }
        switch (x) { }
        switch (x + 1) { default: return 7; }
    }

    static String words(String word) {
        switch (word) {
            case "Aa": return "first of a colliding pair";
            case "BB": return "second of a colliding pair";
            case "": return "empty";
            default: return "other";
        }
    }

    static String machine(String input) {
        StringBuilder out = new StringBuilder();
        scan:
        for (int i = 0; i < input.length(); i++) {
            for (int repeat = 0; repeat < 3; repeat++) {
                switch (input.charAt(i)) {
                    case 'a': out.append(repeat); continue;
                    case 'b': out.append('B'); continue scan;
                    case 'c':
                        switch (repeat) { case 0: break; case 1: continue; default: continue scan; }
                        out.append('C');
                        break;
                    case '\uffff': break scan;
                }
                out.append('.');
            }
        }
        return out.toString();
    }

    public static void main(String[] args) {
        int[] keys = {Integer.MIN_VALUE, Integer.MIN_VALUE + 2, -1000, -3, -2, -1, 0, 1, 2, 3, 4, 5, 1 << 20,
            Integer.MAX_VALUE - 2, Integer.MAX_VALUE};
        for (int key : keys) say(key + ": " + dense(key) + " " + sparse(key) + " " + edges(key));
        for (String word : new String[] {"Aa", "BB", "C#", ""}) say(words(word));
        try { words(null); } catch (NullPointerException e) { thrown("null string", e); }
        say(machine("abcd\uffffa"));
        for (Suit suit : Suit.values()) {
            switch (suit) { case HEARTS: say("red"); break; case SPADES: say("spades"); default: say("black"); }
        }
    }
}
