package java.util.regex;

import java.util.function.IntPredicate;

/** The named sets of characters, and the tests for edges of lines and words. */
final class CharSets {
    private static final String CATEGORIES = "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

    private CharSets() {}

    /** From pairs of first and last characters. */
    static IntPredicate ranges(String pairs) {
        char[] ends = pairs.toCharArray();
        return c -> {
            for (int i = 0; i < ends.length; i += 2) {
                if (c >= ends[i] && c <= ends[i + 1]) return true;
            }
            return false;
        };
    }

    /** Returns null for an unknown name, as does escaped(). */
    static IntPredicate named(String name) {
        switch (name) {
            case "Lower":
                return ranges("az");
            case "Upper":
                return ranges("AZ");
            case "Alpha":
                return ranges("azAZ");
            case "Digit":
                return ranges("09");
            case "Alnum":
                return ranges("azAZ09");
            case "XDigit":
                return ranges("09afAF");
            case "Punct":
                return ranges("!/:@[`{~");
            case "Graph":
                return ranges("!~");
            case "Print":
                return ranges(" ~");
            case "Blank":
                return ranges("  \t\t");
            case "Space":
                return escaped('s');
            case "Cntrl":
                return ranges("\0\37\177\177");
            case "ASCII":
                return ranges("\0\177");
            case "InBasicLatin":
                return ranges("\0\177");
            case "InCombiningDiacriticalMarks":
                return ranges("\u0300\u036f");
            case "InGreek":
                return ranges("\u0370\u03ff");
            case "InCyrillic":
                return ranges("\u0400\u04ff");
            default:
                String prefix = name.startsWith("Is") ? name.substring(2) : name;
                if (prefix.isEmpty() || prefix.length() > 2 || CATEGORIES.indexOf(prefix) % 2 != 0)
                    return null;
                return c -> CATEGORIES.startsWith(prefix, 2 * Character.getType(c));
        }
    }

    static IntPredicate escaped(int letter) {
        switch (letter) {
            case 'd':
                return c -> c >= '0' && c <= '9';
            case 's':
                return c -> c == ' ' || c >= '\t' && c <= '\r';
            case 'w':
                return ranges("azAZ09__");
            case 'h':
                return ranges("  \t\t").or(c -> Character.getType(c) == Character.SPACE_SEPARATOR);
            case 'v':
                return c -> endsLine(c) || c == 0x0B || c == '\f';
            case 'D':
            case 'S':
            case 'W':
            case 'H':
            case 'V':
                return escaped(letter | 0x20).negate();
            default:
                return null;
        }
    }

    static boolean endsLine(int c) {
        return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    private static boolean splitsLineEnd(Matcher m, int at) {
        return m.text.startsWith("\r\n", at - 1);
    }

    static boolean atLineStart(Matcher m, int at) {
        if (at == m.to) return !m.touchEnd();
        return at == m.from || endsLine(m.text.charAt(at - 1)) && !splitsLineEnd(m, at);
    }

    static boolean atUnixLineStart(Matcher m, int at) {
        return at == m.to ? !m.touchEnd() : at == m.from || m.text.charAt(at - 1) == '\n';
    }

    static boolean atUnixLineEnd(Matcher m, int at) {
        return at == m.to ? m.restOnEnd() : m.text.charAt(at) == '\n';
    }

    static boolean atLastUnixLineEnd(Matcher m, int at) {
        return at >= m.to - 1 && atUnixLineEnd(m, at) && m.restOnEnd();
    }

    static boolean atLineEnd(Matcher m, int at) {
        return at == m.to ? m.restOnEnd() : endsLine(m.text.charAt(at)) && !splitsLineEnd(m, at);
    }

    static boolean atLastLineEnd(Matcher m, int at) {
        return (at >= m.to - 1 || at == m.to - 2 && splitsLineEnd(m, at + 1)) && atLineEnd(m, at)
                && m.restOnEnd();
    }

    /** Without a set of its own, a word is letters, digits and underscores, with the accents on them. */
    static boolean atWordEdge(Matcher m, int at, IntPredicate word) {
        return (at > m.from && inWord(m, m.text.codePointBefore(at), at - 1, word))
                != (at < m.to ? inWord(m, m.text.codePointAt(at), at, word) : !m.restOnEnd());
    }

    private static boolean inWord(Matcher m, int c, int at, IntPredicate word) {
        if (word != null) return word.test(c);
        if (c == '_') return true;
        while (c >= 0x300 && at > m.from && Character.getType(c) == Character.NON_SPACING_MARK)
            c = m.text.codePointAt(--at);
        return Character.isLetterOrDigit(c);
    }
}
