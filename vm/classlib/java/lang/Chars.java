package java.lang;

import wkheap.Text;

/** The loops over characters behind strings and builders. */
final class Chars {
    private Chars() {}

    /** Either half of a surrogate pair stands for the whole. */
    static int fold(char[] chars, int at) {
        int c = chars[at];
        if (c >= Character.MIN_SURROGATE)
            c = Character.codePointAt(
                chars, at > 0 && Character.isSurrogatePair(chars[at - 1], chars[at]) ? at - 1 : at);
        return Character.toLowerCase(Character.toUpperCase(c));
    }

    /** Of two strings' characters at one place, in any case. */
    static int difference(char[] a, char[] b, int at) {
        int x = a[at];
        int y = b[at];
        int difference = x < Character.MIN_SURROGATE && y < Character.MIN_SURROGATE
                ? Character.toLowerCase(Character.toUpperCase(x)) - Character.toLowerCase(Character.toUpperCase(y))
                : wideDifference(a, b, at);
        return difference;
    }

    /** Against a string of Latin-1, java compares half of a surrogate pair, and not the whole. */
    private static int wideDifference(char[] a, char[] b, int at) {
        if (isLatin1(a)) return fold(a, at) - Character.toLowerCase(Character.toUpperCase((int) b[at]));
        return isLatin1(b) ? -wideDifference(b, a, at) : fold(a, at) - fold(b, at);
    }

    private static boolean isLatin1(char[] chars) {
        for (char each : chars) {
            if (each > 0xFF) return false;
        }
        return true;
    }

    static int search(char[] chars, int length, char[] part, int from) {
        int size = part.length;
        if (from < 0) from = 0;
        if (size == 0) return from < length ? from : length;
        char first = part[0];
        for (int last = length - size; from <= last; from++) {
            if (chars[from] != first) continue;
            int i = 1;
            while (i < size && chars[from + i] == part[i]) i++;
            if (i == size) return from;
        }
        return -1;
    }

    static int searchBack(char[] chars, int length, char[] part, int from) {
        int size = part.length;
        for (from = Math.min(from, length - size); from >= 0; from--) {
            int i = 0;
            while (i < size && chars[from + i] == part[i]) i++;
            if (i == size) return from;
        }
        return -1;
    }

    static int firstVisible(char[] value) {
        int i = 0;
        while (i < value.length && Character.isWhitespace(value[i])) i++;
        return i;
    }

    static int visibleEnd(char[] value) {
        int i = value.length;
        while (i > 0 && Character.isWhitespace(value[i - 1])) i--;
        return i;
    }

    static String changeCase(String text, char first, char last) {
        char[] chars = text.value;
        char[] changed = null;
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            if (c >= 0x80) return first == 'a' ? Text.upperString(text) : Text.lowerString(text);
            if (c < first || c > last) continue;
            if (changed == null) changed = chars.clone();
            changed[i] = (char) (c ^ 0x20);
        }
        return changed == null ? text : new String(changed, true);
    }
}
