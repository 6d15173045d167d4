import static support.Out.*;

/** StringBuilder calls up to release 8, and invokedynamic after it. */
public class Concatenation {
    static class Silent { public String toString() { return null; } }
    static class Loud { public String toString() { throw new IllegalStateException(); } }
    static class Nested { int depth; public String toString() { return ++depth < 4 ? "(" + this + ")" : "core"; } }
    static class Other { static String literal() { return "shared"; } }

    public static void main(String[] args) {
        byte b = -8; short s = -16; char c = '\u20ac'; int i = Integer.MIN_VALUE; long l = Long.MIN_VALUE;
        float f = 0.1f; double d = 1e21; boolean z = true; Object none = null; String text = null, empty = "";
        say(b + "," + s + "," + c + "," + i + "," + l + "," + f + "," + d + "," + z + "," + none + "," + text);
        say(b + s + empty + b + s + (c + 1) + (char) (c + 1) + -0.0 * b + (f - f) / 0);
        say(empty + new Silent() + new Nested() + Integer.valueOf(4) + Character.valueOf('c') + new StringBuilder("sb"));
        try { say("a" + new Loud()); } catch (IllegalStateException e) { thrown("toString", e); }
        text += text; text += 1; text += 'c'; text += 2.5f; say(text);
        say("tags \u0001 and \u0002 in a recipe " + b + "\u0001" + s + "\u0002");
        say("nul \0, accents \u00e9\u07ff\u0800, a pair \ud83d\ude00 " + c + " {0} %s \\n \" ''' \"\"\" " + z);
        String lone = "\udc00\ud800" + empty;
        say((int) lone.charAt(0) + " " + (int) lone.charAt(1) + " " + ('\ud83d' + empty + '\ude00'));
        String built = "sha" + empty + "red";
        say(("shared" == Other.literal()) + " " + (built == "shared") + " " + (built.intern() == "shared") + " " + built.equals("shared"));
        String[] cells = {"x"};
        cells[0] += l; cells[0] += none;
        say(cells[0]);
    }
}
