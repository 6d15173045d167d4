package java.util.regex;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;

public final class Matcher implements MatchResult {
    /** The bits of `ending`: the last search looked at the end of the region, or its match depends on that. */
    static final int HIT_END = 1, RESTS_ON_END = 2;
    private static final int TRIED_START_ONLY = 4;

    /** It is compiled anew for other bounds than the usual ones. */
    private Pattern pattern;
    /** The start and end of each group, or -1. */
    int[] spans;
    /** Working state of groups, loops and look-behinds. */
    int[] slots;
    /** It may change, and is read again at each reset. */
    private CharSequence input;
    String text;
    int from;
    int to;
    int lastEnd;
    int reached;
    private int searchFrom;
    private int appended;
    private boolean whole;
    int ending;

    Matcher(Pattern pattern, CharSequence text) {
        this.pattern = pattern;
        spans = new int[2 * pattern.groups + 2];
        slots = new int[pattern.slots];
        reset(text);
    }

    public Pattern pattern() {
        return pattern.first instanceof Step.Variant ? ((Step.Variant) pattern.first).origin : pattern;
    }

    public Matcher usePattern(Pattern other) {
        if (other == null) throw new IllegalArgumentException("Pattern cannot be null");
        pattern = other.withBounds(bounds());
        int[] old = spans;
        spans = new int[2 * pattern.groups + 2];
        Arrays.fill(spans, -1);
        System.arraycopy(old, 0, spans, 0, 2);
        slots = new int[pattern.slots];
        return this;
    }

    private int bounds() {
        return pattern.flags() & (Pattern.TRANSPARENT | Pattern.NOT_ANCHORING);
    }

    private Matcher useBounds(int kind, boolean isOn) {
        int bounds = isOn ? bounds() | kind : bounds() & ~kind;
        if (bounds != bounds()) pattern = pattern().withBounds(bounds);
        return this;
    }

    public Matcher useTransparentBounds(boolean isTransparent) {
        return useBounds(Pattern.TRANSPARENT, isTransparent);
    }

    public boolean hasTransparentBounds() {
        return (bounds() & Pattern.TRANSPARENT) != 0;
    }

    public Matcher useAnchoringBounds(boolean isAnchoring) {
        return useBounds(Pattern.NOT_ANCHORING, !isAnchoring);
    }

    public boolean hasAnchoringBounds() {
        return (bounds() & Pattern.NOT_ANCHORING) == 0;
    }

    public MatchResult toMatchResult() {
        Matcher frozen = new Matcher(pattern, text);
        frozen.spans = spans.clone();
        return frozen;
    }

    public Matcher reset(CharSequence input) {
        this.input = input;
        return reset();
    }

    public Matcher reset() {
        return region(0, input.length());
    }

    public Matcher region(int start, int end) {
        text = input.toString();
        Objects.checkFromToIndex(start, end, text.length());
        from = start;
        to = end;
        searchFrom = start;
        lastEnd = start;
        appended = 0;
        spans[0] = -1;
        return this;
    }

    public int regionStart() {
        return from;
    }

    public int regionEnd() {
        return to;
    }

    /** Whether more input could undo the last match. */
    public boolean requireEnd() {
        return (ending & RESTS_ON_END) != 0;
    }

    public boolean hitEnd() {
        // After a failed find, more input could hold a match, unless that would have to be at the start.
        boolean hasFoundNothing = spans[1] < 0 && !whole && ending != TRIED_START_ONLY;
        return (ending & ~TRIED_START_ONLY) != 0 || hasFoundNothing && !(pattern.first instanceof Step.Start);
    }

    // The next two are always true, so that they can end a condition.

    boolean touchEnd() {
        ending |= HIT_END;
        return true;
    }

    boolean restOnEnd() {
        ending = RESTS_ON_END;
        return true;
    }

    boolean accepts(int at) {
        reached = at;
        return !whole || at == to;
    }

    private boolean search(int start, int lastStart, boolean toEnd) {
        whole = toEnd;
        ending = 0;
        Arrays.fill(spans, -1);
        for (; start <= lastStart; start++) {
            if (!pattern.first.match(this, start) || reached > start && start > from && splitsPair(start))
                continue;
            spans[0] = start;
            spans[1] = reached;
            lastEnd = reached;
            searchFrom = reached == start ? reached + 1 : reached;
            return true;
        }
        return false;
    }

    private boolean splitsPair(int at) {
        return text.charAt(at) >= Character.MIN_LOW_SURROGATE && text.codePointAt(at - 1) > 0xFFFF;
    }

    public boolean matches() {
        return search(from, from, true);
    }

    public boolean lookingAt() {
        if (search(from, from, false)) return true;
        ending |= TRIED_START_ONLY;
        return false;
    }

    public boolean find() {
        return search(searchFrom, to, false);
    }

    public boolean find(int start) {
        if (start < 0 || start > input.length()) throw new IndexOutOfBoundsException("Illegal start index");
        reset();
        lastEnd = start;
        return search(start, to, false);
    }

    private int span(int group, int side) {
        if (spans[0] < 0) throw new IllegalStateException("No match found");
        if (group < 0 || group > pattern.groups) throw new IndexOutOfBoundsException("No group " + group);
        return spans[2 * group + side];
    }

    private int numberOf(String name) {
        span(0, 0);
        Integer group = pattern.names == null ? null : pattern.names.get(name);
        if (group == null) throw new IllegalArgumentException("No group with name <" + name + '>');
        return group;
    }

    public int groupCount() {
        return pattern.groups;
    }

    public int start() {
        return span(0, 0);
    }

    public int start(int group) {
        return span(group, 0);
    }

    public int start(String name) {
        return start(numberOf(name));
    }

    public int end() {
        return span(0, 1);
    }

    public int end(int group) {
        return span(group, 1);
    }

    public int end(String name) {
        return end(numberOf(name));
    }

    public String group() {
        return group(0);
    }

    public String group(int group) {
        return start(group) < 0 ? null : text.substring(start(group), end(group));
    }

    public String group(String name) {
        return group(numberOf(name));
    }

    public static String quoteReplacement(String s) {
        return s.replace("\\", "\\\\").replace("$", "\\$");
    }

    public Matcher appendReplacement(StringBuilder out, String with) {
        int before = out.length();
        try {
            substitute(out.append(text, appended, start()), with);
        } catch (RuntimeException e) {
            out.setLength(before);
            throw e;
        }
        appended = end();
        return this;
    }

    private void substitute(StringBuilder out, String with) {
        for (int i = 0, size = with.length(); i < size;) {
            char c = with.charAt(i++);
            if (c != '$') {
                if (c == '\\' && i == size)
                    throw new IllegalArgumentException("character to be escaped is missing");
                out.append(c == '\\' ? with.charAt(i++) : c);
                continue;
            }
            if (i == size)
                throw new IllegalArgumentException("Illegal group reference: group index is missing");
            int group = with.charAt(i++) - '0';
            int closer = with.indexOf('}', i);
            if (group == '{' - '0' && closer >= 0) {
                group = numberOf(with.substring(i, closer));
                i = closer + 1;
            } else {
                if (group < 0 || group > 9) throw new IllegalArgumentException("Illegal group reference");
                for (; i < size && Character.isDigit(with.charAt(i))
                        && group * 10 + with.charAt(i) - '0' <= pattern.groups;
                        i++)
                    group = group * 10 + with.charAt(i) - '0';
            }
            if (start(group) >= 0) out.append(text, start(group), end(group));
        }
    }

    public Matcher appendReplacement(StringBuffer out, String with) {
        StringBuilder part = new StringBuilder();
        appendReplacement(part, with);
        out.append(part);
        return this;
    }

    public StringBuilder appendTail(StringBuilder out) {
        return out.append(text, appended, text.length());
    }

    public StringBuffer appendTail(StringBuffer out) {
        return out.append(text, appended, text.length());
    }

    public String replaceAll(String with) {
        return replaceAll(match -> with);
    }

    public String replaceAll(Function<MatchResult, String> with) {
        if (!reset().find()) return text;
        StringBuilder out = new StringBuilder(text.length());
        do {
            appendReplacement(out, with.apply(this));
        } while (find());
        return appendTail(out).toString();
    }

    public String replaceFirst(Function<MatchResult, String> with) {
        Objects.requireNonNull(with);
        if (!reset().find()) return text;
        StringBuilder out = new StringBuilder(text.length());
        return appendReplacement(out, with.apply(this)).appendTail(out).toString();
    }

    public String replaceFirst(String with) {
        if (!reset().find()) return text;
        StringBuilder out = new StringBuilder(text.length());
        return appendReplacement(out, with).appendTail(out).toString();
    }
}
