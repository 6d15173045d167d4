package java.util.regex;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import wkheap.Lacking;

/** Turns a pattern's text into steps, by recursive descent. */
final class Parser {
    private final String source;
    private int at;
    private int flags;
    private boolean quoting;
    int groups;
    int slots;
    Map<String, Integer> names;

    Parser(String source, int flags) {
        this.source = source;
        this.flags = flags;
    }

    Step parse() {
        Step whole = choice();
        if (at < source.length()) throw error("Unmatched closing ')'");
        return whole;
    }

    private PatternSyntaxException error(String description) {
        return new PatternSyntaxException(description, source, at);
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** The next character if it can be syntax; 0 if it is quoted; -1 at the end. */
    private int peek() {
        while (at < source.length()) {
            char c = source.charAt(at);
            if (has(Pattern.LITERAL)) return 0;
            if (c == '\\' && source.startsWith(quoting ? "E" : "Q", at + 1)) {
                quoting = !quoting;
                at += 2;
            } else if (quoting) {
                return 0;
            } else if (!has(Pattern.COMMENTS) || c != '#' && !Character.isWhitespace(c)) {
                return c;
            } else {
                while (++at < source.length() && c == '#' && source.charAt(at) != '\n') {
                }
            }
        }
        return -1;
    }

    private boolean skip(char c) {
        if (peek() != c) return false;
        at++;
        return true;
    }

    private int take() {
        if (at >= source.length()) throw error("Unexpected end of pattern");
        int c = source.codePointAt(at);
        at += Character.charCount(c);
        return c;
    }

    private String until(char closer) {
        int end = source.indexOf(closer, at);
        if (end < 0) throw error("Missing '" + closer + '\'');
        String text = source.substring(at, end);
        at = end + 1;
        return text;
    }

    private int number(int radix, int least, int most) {
        int value = 0;
        int count = 0;
        for (; count < most && at < source.length() && Character.digit(source.charAt(at), radix) >= 0;
                count++)
            value = value * radix + Character.digit(take(), radix);
        if (count < least) throw error(radix == 10 ? "Illegal repetition" : "Illegal escape sequence");
        return value;
    }

    private Step choice() {
        Step chain = null;
        for (int c = peek(); c >= 0 && c != '|' && c != ')'; c = peek()) {
            Step step = repeated(atom());
            chain = chain == null ? step : chain.then(step);
        }
        if (chain == null) chain = new Step();
        return skip('|') ? new Step.Choice(chain, choice()) : chain;
    }

    private Step repeated(Step step) {
        int min = 0;
        int max = Integer.MAX_VALUE;
        if (skip('+')) {
            min = 1;
        } else if (skip('?')) {
            max = 1;
        } else if (skip('{')) {
            min = number(10, 1, 9);
            if (!skip(',')) {
                max = min;
            } else if (peek() != '}') {
                max = number(10, 1, 9);
            }
            if (!skip('}')) throw error("Unclosed counted closure");
            if (max < min) throw error("Illegal repetition range");
        } else if (!skip('*')) {
            return step;
        }
        boolean lazy = skip('?');
        Step.Run run = step instanceof Step.Run && step.next == null ? (Step.Run) step : null;
        if (run != null && run.min == 1 && run.max == 1) {
            run.min = min;
            run.max = max;
            run.lazy = lazy;
        } else {
            step = new Step.Loop(step, slots, min, max, lazy);
            slots += 2;
        }
        return !lazy && skip('+') ? new Step.Atomic(step) : step;
    }

    private Step atom() {
        int syntax = peek();
        int c = take();
        switch (syntax) {
            case '(':
                return group();
            case '[':
                return new Step.Run(bracket());
            case '\\':
                return escape();
            case '.':
                if (has(Pattern.DOTALL)) return new Step.Run(any -> true);
                return new Step.Run(
                        has(Pattern.UNIX_LINES) ? any -> any != '\n' : any -> !CharSets.endsLine(any));
            case '^':
                if (!has(Pattern.MULTILINE)) return anchor(new Step.Start());
                return anchor(new Step.Check(
                        has(Pattern.UNIX_LINES) ? CharSets::atUnixLineStart : CharSets::atLineStart));
            case '$':
                return anchor(lineEnd(has(Pattern.MULTILINE)));
            case '*':
            case '+':
            case '?':
                at--;
                throw error("Dangling meta character '" + (char) c + '\'');
            case '{':
                // A count with nothing before it repeats the empty string.
                at--;
                return new Step();
            default:
                return new Step.Run(range(c, c));
        }
    }

    private Step anchor(Step test) {
        return (flags & Pattern.NOT_ANCHORING) != 0 ? Step.unbounded(test) : test;
    }

    private Step glance(Step test) {
        return (flags & Pattern.TRANSPARENT) != 0 ? Step.unbounded(test) : test;
    }

    private Step lineEnd(boolean ofAnyLine) {
        if (has(Pattern.UNIX_LINES))
            return new Step.Check(ofAnyLine ? CharSets::atUnixLineEnd : CharSets::atLastUnixLineEnd);
        return new Step.Check(ofAnyLine ? CharSets::atLineEnd : CharSets::atLastLineEnd);
    }

    private IntPredicate range(int first, int last) {
        return folded(c -> c >= first && c <= last);
    }

    private IntPredicate folded(IntPredicate set) {
        if (!has(Pattern.CASE_INSENSITIVE)) return set;
        boolean unicode = has(Pattern.UNICODE_CASE);
        return c
                -> set.test(c)
                || (unicode || c < 0x80)
                        && (set.test(Character.toLowerCase(c)) || set.test(Character.toUpperCase(c)));
    }

    private Step enclosed(int outerFlags) {
        Step body = choice();
        if (!skip(')')) throw error("Unclosed group");
        flags = outerFlags;
        return body;
    }

    private Step capture() {
        int slot = slots++;
        int group = ++groups;
        return new Step.Mark(slot, 0).then(enclosed(flags)).then(new Step.Mark(slot, group));
    }

    private Step group() {
        int outer = flags;
        if (!skip('?')) return capture();
        if (skip('>')) return new Step.Atomic(enclosed(outer));
        boolean behind = skip('<');
        if (peek() == '=' || peek() == '!') return glance(look(behind, take() == '='));
        if (behind) {
            if (names == null) names = new HashMap<>(4);
            if (names.put(until('>'), groups + 1) != null)
                throw error("Named capturing group is already defined");
            return capture();
        }
        for (boolean on = true; !skip(':');) {
            if (skip(')')) {
                // Flags alone cannot be repeated: atom() refuses the quantifier.
                int next = peek();
                return next == '*' || next == '+' || next == '?' ? atom() : new Step();
            }
            int letter = take();
            if (letter == 'c') throw new Lacking("canonical equivalence in regular expressions");
            int bit = "dixm-su-U".indexOf(letter);
            if (bit < 0) throw error("Unknown inline modifier");
            int mask = 1 << bit | (letter == 'U' ? Pattern.UNICODE_CASE : 0);
            if (letter == '-') {
                on = false;
            } else {
                flags = on ? flags | mask : flags & ~mask;
            }
        }
        return enclosed(outer);
    }

    private Step look(boolean behind, boolean wanted) {
        Step body = enclosed(flags);
        if (!behind) {
            body.then(new Step());
            return new Step.Check(
                    (m, i) -> body.match(m, i) == wanted && (wanted || i < m.to || m.restOnEnd()));
        }
        int slot = slots++;
        body.then(new Step.Check((m, i) -> i == m.slots[slot]));
        return new Step.Check((m, i) -> {
            m.slots[slot] = i;
            int start = i;
            while (start >= m.from && !body.match(m, start)) start--;
            return start >= m.from == wanted;
        });
    }

    private Step escape() {
        int c = take();
        switch (c) {
            case 'A':
                return anchor(new Step.Start());
            case 'z':
                return anchor(new Step.Check((m, i) -> i == m.to && m.touchEnd()));
            case 'Z':
                return anchor(lineEnd(false));
            case 'G':
                return new Step.Check((m, i) -> i == m.lastEnd);
            case 'b':
            case 'B':
                if (c == 'b' && source.startsWith("{g}", at))
                    throw new Lacking("\\b{g} in regular expressions");
                IntPredicate word = has(Pattern.UNICODE_CHARACTER_CLASS) ? UnicodeSets.escaped('w') : null;
                return glance(new Step.Check((m, i) -> CharSets.atWordEdge(m, i, word) == (c == 'b')));
            case 'X':
                throw new Lacking("\\X in regular expressions");
            case 'R':
                return new Parser("\r\n|\\v", 0).parse();
            case 'k':
                Integer group = skip('<') && names != null ? names.get(until('>')) : null;
                if (group == null) throw error("Named capturing group does not exist");
                return new Step.Backreference(group, flags);
            default:
                if (c >= '1' && c <= '9') return new Step.Backreference(groupNumber(c - '0'), flags);
                IntPredicate set = escapedSet(c);
                if (set != null) return new Step.Run(set);
                int literal = escapedChar(c);
                return new Step.Run(range(literal, literal));
        }
    }

    /** Further digits count as long as they name a group that has been opened. */
    private int groupNumber(int number) {
        for (int c = peek(); c >= '0' && c <= '9' && number * 10 + c - '0' <= groups; c = peek())
            number = number * 10 + take() - '0';
        return number;
    }

    private IntPredicate escapedSet(int c) {
        boolean unicode = has(Pattern.UNICODE_CHARACTER_CLASS);
        if (c != 'p' && c != 'P') return unicode ? UnicodeSets.escaped(c) : CharSets.escaped(c);
        String name = skip('{') ? until('}') : Character.toString(take());
        if (has(Pattern.CASE_INSENSITIVE)) name = UnicodeSets.caseless(name);
        IntPredicate set = unicode ? UnicodeSets.posix(name) : null;
        if (set == null) set = CharSets.named(name);
        if (set == null) set = UnicodeSets.named(name);
        if (set == null) throw error("Unknown character property name {" + name + '}');
        return c == 'p' ? set : set.negate();
    }

    private int escapedChar(int c) {
        int control = "tnrfae".indexOf(c);
        if (control >= 0) return "\t\n\r\f\7\33".charAt(control);
        if (c == '0') return number(8, 1, peek() <= '3' ? 3 : 2);
        if (c == 'u') return escapedUnits();
        if (c == 'N') throw new Lacking("\\N in regular expressions");
        if (c == 'c') return take() ^ 0x40;
        if (c == 'x') {
            if (!skip('{')) return number(16, 2, 2);
            int value = number(16, 1, 6);
            if (!skip('}')) throw error("Illegal escape sequence");
            return value;
        }
        if (c < 0x80 && Character.isLetterOrDigit(c)) throw error("Illegal/unsupported escape sequence");
        return c;
    }

    /** Two escapes may be the halves of one character. */
    private int escapedUnits() {
        char first = (char) number(16, 4, 4);
        if (!Character.isHighSurrogate(first) || !source.startsWith("\\u", at)) return first;
        at += 2;
        char second = (char) number(16, 4, 4);
        if (Character.isLowSurrogate(second)) return Character.toCodePoint(first, second);
        at -= 6;
        return first;
    }

    private IntPredicate bracket() {
        boolean negated = skip('^');
        IntPredicate set = members();
        at++;
        return negated ? set.negate() : set;
    }

    /** Stops at the closing bracket. */
    private IntPredicate members() {
        IntPredicate set = null;
        while (set == null || peek() != ']') {
            if (peek() < 0) throw error("Unclosed character class");
            if (peek() == '&' && source.startsWith("&&", at)) {
                at += 2;
                // A side that is left out takes nothing away.
                if (peek() != ']') return set == null ? members() : set.and(members());
                if (set == null) throw error("Bad class syntax");
                break;
            }
            IntPredicate member = skip('[') ? bracket() : member();
            set = set == null ? member : set.or(member);
        }
        return set;
    }

    private IntPredicate member() {
        boolean escaped = skip('\\');
        int first = take();
        if (escaped) {
            IntPredicate set = escapedSet(first);
            if (set != null) return set;
            first = escapedChar(first);
        }
        if (source.startsWith("-]", at) || source.startsWith("-[", at) || !skip('-'))
            return range(first, first);
        int last = skip('\\') ? escapedChar(take()) : take();
        if (last < first) throw error("Illegal character range");
        return range(first, last);
    }
}
