package support;

import java.util.regex.*;

/** Regular expressions from a grammar, and short texts that they often match. */
public final class Patterns extends Draw {
    private static final String[] SETS = {"a", "a", "b", "b", "A", ".", "\\d", "\\w", "\\W", "\\s", "[ab]",
        "[^a]", "[a-c&&[^b]]", "[\\d.-]", "\\.", "\\n", "\\x61", "\\u0062", "\\0141", "\\p{Lu}", "\\P{Alpha}",
        "\\p{Punct}", "\\h", "\\P{InBasicLatin}", "\u00e9", "\ud83d\ude00"};
    private static final String[] EDGES = {
        "^", "$", "\\b", "\\B", "\\A", "\\z", "\\Z", "\\G", "(?i)", "(?s)", "(?m)", "\\Qa.\\E", "\\R"};

    private Patterns() {}

    public static String any() {
        return (below(6) == 0 ? "(?<n>[ab])" + oneOf("", "\\1", "\\k<n>") : "") + choice(2);
    }

    private static String choice(int depth) {
        String chain = "";
        for (int n = between(1, 3); n > 0; n--) chain += part(depth);
        return below(5) == 0 ? chain + '|' + choice(depth) : chain;
    }

    private static String part(int depth) {
        int kind = below(depth > 0 ? 12 : 8);
        if (kind == 0) return oneOf(EDGES);
        if (kind == 1) return oneOf("(?=", "(?!", "(?<=", "(?<!") + oneOf(SETS) + ')';
        String atom = kind < 9
            ? SETS[below(below(SETS.length) + 1)]
            : oneOf("(", "(", "(?:", "(?>", "(?i:") + oneOf("a", ".") + choice(depth - 1) + ')';
        return coin() ? atom : atom + oneOf("*", "+", "?", "{2}", "{1,2}", "{0,}") + oneOf("", "", "?", "+");
    }

    /** Mostly not a pattern at all. */
    public static String soup() {
        String text = "";
        for (int n = between(1, 5); n > 0; n--)
            text += oneOf("a", "z", "(", ")", "[", "]", "{", "}", "{1}", "*", "?", "\\", "-", "^", "|", "(?",
                "<", ">", "1");
        return text;
    }

    public static int flags() {
        return oneOf(0, 0, 0, Pattern.CASE_INSENSITIVE, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE,
            Pattern.MULTILINE, Pattern.DOTALL, Pattern.COMMENTS, Pattern.LITERAL);
    }

    public static String input() {
        String text = "";
        for (int n = below(9); n > 0; n--)
            text += oneOf("a", "a", "a", "b", "b", "A", "1", " ", ".", "\n", "\r\n", "\u00c9");
        return text;
    }

    public static String spans(Pattern pattern, String input) {
        StringBuilder spans = new StringBuilder();
        for (Matcher m = pattern.matcher(input); m.find(); spans.append('|')) {
            for (int group = 0; group <= m.groupCount(); group++)
                spans.append(m.start(group)).append(':').append(m.end(group)).append(' ');
        }
        return spans.toString();
    }
}
