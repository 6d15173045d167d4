import static support.Out.*;

import support.Corners;

public class FloatingPoint {
    static float floatField;
    double doubleField;
    float instanceFloat;

    static float third(float x) { return x / 3; }

    public static void main(String[] args) {
        float[] floats = Corners.floats();
        for (float a : floats) {
            for (float b : floats) { fold(a + b); fold(a - b); fold(a * b); fold(-a); }
            row("float + - * " + bits(a));
            for (float b : floats) { fold(a / b); fold(a % b); }
            row("float / % " + bits(a));
            for (float b : floats) { fold(a * b + a); fold((a + b) - b); fold(a * b / b); fold(third(a) * 3); }
            row("float rounds at each step " + bits(a));
            for (float b : floats) {
                fold(a < b); fold(a <= b); fold(a == b); fold(a != b); fold(a >= b); fold(a > b);
                fold(!(a < b)); fold(!(a <= b)); fold(!(a >= b)); fold(!(a > b)); fold(a == a);
            }
            row("float compare " + bits(a));
        }
        double[] doubles = Corners.doubles();
        for (double a : doubles) {
            for (double b : doubles) { fold(a + b); fold(a - b); fold(a * b); fold(-a); }
            row("double + - * " + bits(a));
            for (double b : doubles) { fold(a / b); fold(a % b); }
            row("double / % " + bits(a));
            for (double b : doubles) {
                fold(a < b); fold(a <= b); fold(a == b); fold(a != b); fold(a >= b); fold(a > b);
                fold(!(a < b)); fold(!(a <= b)); fold(!(a >= b)); fold(!(a > b)); fold(a == a);
            }
            row("double compare " + bits(a));
        }
        FloatingPoint holder = new FloatingPoint();
        for (float a : floats) { floatField = a; holder.instanceFloat = a; fold(floatField); fold(holder.instanceFloat); }
        for (double a : doubles) { holder.doubleField = a; fold(holder.doubleField); }
        row("through fields");
        for (int pattern : new int[] {1, 0x80000000, 0x007FFFFF, 0x7F800001, 0xFFC12345, 0xFF800000}) {
            say(Float.floatToIntBits(Float.intBitsToFloat(pattern)));
        }
        float sum = 0;
        for (int i = 1; i <= 1000; i++) sum += 1f / i;
        say(bits(sum));
    }
}
