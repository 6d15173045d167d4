import static support.Out.*;

/** The dup and pop forms that javac emits, and every short form of load and store. */
public class StackShapes {
    static int si; static long sl; static double sd;
    int i; long l; double d; Object o;

    static long wide() { return ++sl; }
    static double real() { return ++sd; }
    static int narrow() { return ++si; }

    static int ints(int a, int b, int c, int d, int e) { a += b * c; b = c - d; c = d * e; d = e + a; e = a ^ b; a = a * 3; return a + b + c + d + e; }
    static float floats(float a, float b, float c, float d, float e) { a = b + c; b = c * d; c = d - e; d = e / a; e = a + 2f; return a + b + c + d + e + 0f * 1f; }
    static long evenLongs(long a, long b, long c) { a = b + c; b = a * c; c = a - b; return a + b + c + 1L; }
    static long oddLongs(int x, long a, long b) { a = b + x; b = a * b; return a - b; }
    static double evenDoubles(double a, double b, double c) { a = b + c; b = a * c; c = a - b; return a + b + c + 1.0; }
    static double oddDoubles(int x, double a, double b) { a = b + x; b = a * b; return a - b + 0.0; }
    static String references(String a, String b, String c, String d, String e) { String t = a; a = b; b = c; c = d; d = e; e = t; return a + b + c + d + e; }

    public static void main(String[] args) {
        StackShapes s = new StackShapes();
        int[] ia = {1, 2}; long[] la = {1L << 33, 2}; double[] da = {0.5, 2}; Object[] oa = new Object[2];
        char[] ca = {'a'}; short[] sa = {32767}; float[] fa = {1.5f};
        say(si = 4); say(sl = 5L); say(s.i = 6); say(s.l = 7L << 40); say(s.o = "object");
        say(ia[0] = 8); say(la[1] = -9L); say(oa[1] = oa[0] = "element");
        say(s.i++ + " " + s.l++ + " " + ia[1]++ + " " + la[0]++ + " " + sl++ + " " + ca[0]++ + " " + sa[0]++);
        say(--s.i + " " + --s.l + " " + --ia[1] + " " + --la[0] + " " + --sl + " " + ++ca[0] + " " + ++sa[0]);
        say(bits(s.d = da[1] = sd = da[0]++) + " " + bits(da[0] *= s.d--) + " " + bits(fa[0]++) + " " + bits(fa[0] /= 2));
        wide(); real(); narrow();
        say(sl + " " + bits(sd) + " " + si);
        say(ints(1, 2, 3, 4, 5) + " " + bits(floats(1, 2, 3, 4, 5)) + " " + evenLongs(1, 2, 3) + " " + oddLongs(1, 2, 3));
        say(bits(evenDoubles(1, 2, 3)) + " " + bits(oddDoubles(1, 2, 3)) + " " + references("a", "b", "c", "d", "e"));
        for (int k = 0; k < 3; k++) {
            say(evenLongs(sl, k == 0 ? la[0] : k == 1 ? s.l : wide(), k > 1 && si > 0 ? 1 : 2));
            say(new StringBuilder(k == 1 ? "made across a branch" : new String(k == 0 ? "x" : "y")));
        }
    }
}
