package java.util.regex;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Map;
import java.util.function.Predicate;
import wkheap.Lacking;

public final class Pattern implements Serializable {
    public static final int UNIX_LINES = 1;
    public static final int CASE_INSENSITIVE = 2;
    public static final int COMMENTS = 4;
    public static final int MULTILINE = 8;
    public static final int LITERAL = 16;
    public static final int DOTALL = 32;
    public static final int UNICODE_CASE = 64;
    public static final int CANON_EQ = 128;
    public static final int UNICODE_CHARACTER_CLASS = 256;
    private static final int KNOWN_FLAGS = 511;
    /** The flags for a matcher's bounds, in a pattern that the program never sees. */
    static final int TRANSPARENT = 512, NOT_ANCHORING = 1024;

    private final String source;
    private final int flags;
    final Step first;
    final int groups;
    final int slots;
    final Map<String, Integer> names;

    private Pattern(String source, int flags) {
        if ((flags & ~KNOWN_FLAGS) != 0)
            throw new IllegalArgumentException("Unknown flag 0x" + Integer.toHexString(flags));
        if ((flags & CANON_EQ) != 0) throw new Lacking("canonical equivalence in regular expressions");
        if ((flags & UNICODE_CHARACTER_CLASS) != 0) flags |= UNICODE_CASE;
        this.source = source;
        this.flags = flags;
        Parser parser = new Parser(source, flags);
        first = parser.parse().then(new Step.Check(Matcher::accepts));
        groups = parser.groups;
        slots = parser.slots;
        names = parser.names;
    }

    private Pattern(Pattern origin, int bounds) {
        source = origin.source;
        flags = origin.flags | bounds;
        first = new Step.Variant(origin).then(new Parser(source, flags).parse()).then(new Step.Check(Matcher::accepts));
        groups = origin.groups;
        slots = origin.slots;
        names = origin.names;
    }

    Pattern withBounds(int bounds) {
        return bounds == 0 ? this : new Pattern(this, bounds);
    }

    public static Pattern compile(String regex) {
        return new Pattern(regex, 0);
    }

    public static Pattern compile(String regex, int flags) {
        return new Pattern(regex, flags);
    }

    public static boolean matches(String regex, CharSequence text) {
        return compile(regex).matcher(text).matches();
    }

    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public Matcher matcher(CharSequence text) {
        return new Matcher(this, text);
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }

    public String pattern() {
        return source;
    }

    public int flags() {
        return flags;
    }

    public String toString() {
        return source;
    }

    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    public String[] split(CharSequence input, int limit) {
        Matcher m = matcher(input);
        ArrayList<String> parts = new ArrayList<>();
        int done = 0;
        while ((limit <= 0 || parts.size() < limit - 1) && m.find()) {
            if (m.end() == 0) continue;
            parts.add(m.text.substring(done, m.start()));
            done = m.end();
        }
        parts.add(m.text.substring(done));
        while (limit == 0 && done > 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty())
            parts.remove(parts.size() - 1);
        return parts.toArray(new String[parts.size()]);
    }
}
