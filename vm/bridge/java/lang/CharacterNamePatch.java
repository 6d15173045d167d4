package java.lang;

import wkheap.Lacking;

/** The JDK's class inflates the names of all characters onto the heap. These lie outside it, as in a ROM. */
final class CharacterNamePatch {
    static void init(CharacterName self) {}

    static String getName(CharacterName self, int codePoint) {
        if (Character.isISOControl(codePoint)) throw new Lacking("the names of control characters");
        return nameOf(codePoint);
    }

    static int getCodePoint(CharacterName self, String name) {
        int codePoint = codePointOf(name);
        if (codePoint < 0 && !name.matches(".* [0-9A-F]+")) Lacking.note("the names of control characters");
        return codePoint;
    }

    /** Returns null if the name is made from the number, or there is none. */
    private static native String nameOf(int codePoint);

    /** Returns -1 if `nameOf` gives the name to no character. */
    private static native int codePointOf(String name);
}
