import static support.Out.*;

import support.Corners;

public class Conversions {
    public static void main(String[] args) {
        for (int a : Corners.ints()) {
            say(a + ": " + (byte) a + " " + (short) a + " " + (int) (char) a + " " + (long) a + " " + bits((float) a)
                + " " + bits(a));
        }
        for (long a : Corners.longs()) say(a + ": " + (int) a + " " + bits((float) a) + " " + bits(a));
        for (float a : Corners.floats()) say(bits(a) + ": " + (int) a + " " + (long) a + " " + (byte) a + " " + (int) (char) a);
        for (double a : Corners.doubles()) say(bits(a) + ": " + (int) a + " " + (long) a + " " + (short) a + " " + bits((float) a));

        // Just beside a tie, a long that went through double first would be rounded twice.
        for (int top = 25; top < 63; top++) {
            for (int odd = 0; odd < 2; odd++) {
                long tie = (1L << top) + ((long) odd << top - 23) + (1L << top - 24);
                for (long near = tie - 1; near <= tie + 1; near++) { fold((float) near); fold((float) -near); fold((double) near); }
            }
            row("l2f at bit " + top);
        }
        double[] narrowed = {0x1.fffffefffffffp127, 0x1.ffffffp127, -0x1.ffffffp127, 0x1p-150, 0x1.0000000000001p-150,
            -0x1p-151, 0x1.8p-149, 0x1.000001p0, 0x1.000003p0, 0x1.0000010000001p0};
        for (double a : narrowed) say("d2f " + bits((float) a));

        byte b = 100; short s = 30000; char c = 'a'; int i = 7; long l = 7;
        b += 100; s *= 3; c -= 98; i *= 1e9; l /= 0.0f;
        say(b + " " + s + " " + (int) c + " " + i + " " + l);
        b >>>= 1; s >>>= 20; c >>= 3; i <<= 33L; i += 0.99;
        say(b + " " + s + " " + (int) c + " " + i);
    }
}
