import static support.Out.*;

import support.Corners;

public class IntegerArithmetic {
    static void ints(int a, int[] all) {
        for (int b : all) { fold(a + b); fold(a - b); fold(a * b); fold(-a); }
        row("int + - * " + a);
        for (int b : all) {
            try { fold(a / b); } catch (ArithmeticException e) { fold(77); }
            try { fold(a % b); } catch (ArithmeticException e) { fold(78); }
        }
        row("int / % " + a);
        for (int b : all) { fold(a << b); fold(a >> b); fold(a >>> b); fold(a & b); fold(a | b); fold(a ^ b); fold(~a); }
        row("int bits " + a);
        for (int b : all) {
            fold(a < b); fold(a <= b); fold(a == b); fold(a != b); fold(a >= b); fold(a > b);
            fold(a - b < 0); fold(a + b <= 0); fold(a * b == 0); fold(a << b != 0); fold(-a >= 0); fold(a * b > 0);
        }
        row("int compare " + a);
        for (int b : all) {
            fold((a + b) >> 1); fold((a + b) >>> 1); fold((a * b) / 3); fold((a - b) % 5); fold((long) (a * b));
            fold((double) (a + b)); fold((a << b) >> b); fold((a * b) & 0xFFFFFFFFL); fold(1 << (a + b));
        }
        row("int overflow in mid-expression " + a);
        int up = a, down = a, far = a;
        up++; down -= 128; far += 32767;
        say(up + " " + down + " " + far);
    }

    static void longs(long a, long[] all) {
        for (long b : all) { fold(a + b); fold(a - b); fold(a * b); fold(-a); }
        row("long + - * " + a);
        for (long b : all) {
            try { fold(a / b); } catch (ArithmeticException e) { fold(77); }
            try { fold(a % b); } catch (ArithmeticException e) { fold(78); }
        }
        row("long / % " + a);
        for (long b : all) { fold(a << b); fold(a >> b); fold(a >>> b); fold(a & b); fold(a | b); fold(a ^ b); fold(~a); }
        row("long bits " + a);
        for (long b : all) {
            fold(a < b); fold(a <= b); fold(a == b); fold(a != b); fold(a >= b); fold(a > b); fold(a - b < 0);
            fold((a + b) >> 1); fold((a * b) >>> 7); fold((a * b) / 3); fold((int) (a * b)); fold((double) (a + b));
        }
        row("long compare and overflow " + a);
    }

    public static void main(String[] args) {
        for (int a : Corners.ints()) ints(a, Corners.ints());
        for (long a : Corners.longs()) longs(a, Corners.longs());
        int laps = 0;
        for (int i = Integer.MAX_VALUE - 2; i > 0; i++) laps++;
        for (byte b = 120; b > 0; b++) laps++;
        for (char c = 3; c < 100; c--) laps++;
        say("loops that end by overflow " + laps);
    }
}
