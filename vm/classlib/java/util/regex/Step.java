package java.util.regex;

import java.util.function.IntPredicate;

/**
 * One step of a compiled pattern. It matches only if all that follows it does: returning false backtracks.
 */
class Step {
    Step next;

    /** The plain step matches nothing, and joins or ends chains. */
    boolean match(Matcher m, int at) {
        if (next != null) return next.match(m, at);
        m.reached = at;
        return true;
    }

    final Step then(Step more) {
        Step last = this;
        while (last.next != null) last = last.next;
        last.next = more;
        return this;
    }

    interface Condition {
        boolean holds(Matcher m, int at);
    }

    /** A test that takes up no text. */
    static final class Check extends Step {
        private final Condition condition;

        Check(Condition condition) {
            this.condition = condition;
        }

        boolean match(Matcher m, int at) {
            return condition.holds(m, at) && (next == null || next.match(m, at));
        }
    }

    /** The start of the input. */
    static final class Start extends Step {
        boolean match(Matcher m, int at) {
            return at == m.from && (next == null || next.match(m, at));
        }
    }

    /** A test that sees the text beyond the region. */
    static Step unbounded(Step test) {
        return new Check((m, at) -> {
            int from = m.from, to = m.to;
            m.from = 0;
            m.to = m.text.length();
            boolean holds = test.match(m, at);
            m.from = from;
            m.to = to;
            return holds;
        });
    }

    /** The first step of a pattern that has been compiled anew for a matcher's bounds. */
    static final class Variant extends Step {
        final Pattern origin;

        Variant(Pattern origin) {
            this.origin = origin;
        }
    }

    /** A run of characters from one set. It loops, so long runs cost no stack. */
    static final class Run extends Step {
        private final IntPredicate set;
        int min = 1;
        int max = 1;
        boolean lazy;

        Run(IntPredicate set) {
            this.set = set;
        }

        private int advance(Matcher m, int at) {
            if (at >= m.to) {
                m.ending |= Matcher.HIT_END;
                return -1;
            }
            int c = m.text.charAt(at);
            if (c >= Character.MIN_SURROGATE) c = Character.codePointAt(m.text, at);
            return !set.test(c) ? -1 : c > 0xFFFF ? at + 2 : at + 1;
        }

        boolean match(Matcher m, int at) {
            int count = 0;
            for (; count < min; count++) {
                at = advance(m, at);
                if (at < 0) return false;
            }
            int least = at;
            for (; count < max; count++) {
                if (lazy && next.match(m, at)) return true;
                int further = advance(m, at);
                if (further < 0) break;
                at = further;
            }
            while (!next.match(m, at)) {
                if (lazy || at <= least) return false;
                at -= Character.charCount(Character.codePointBefore(m.text, at));
            }
            return true;
        }
    }

    static final class Choice extends Step {
        private final Step first;
        private final Step second;

        Choice(Step first, Step second) {
            next = new Step();
            this.first = first.then(next);
            this.second = second.then(next);
        }

        boolean match(Matcher m, int at) {
            return first.match(m, at) || second.match(m, at);
        }
    }

    /** Notes where a group opens, or records it where it closes. */
    static final class Mark extends Step {
        private final int slot;
        private final int group;

        Mark(int slot, int group) {
            this.slot = slot;
            this.group = group;
        }

        boolean match(Matcher m, int at) {
            if (group == 0) {
                int old = m.slots[slot];
                m.slots[slot] = at;
                if (next.match(m, at)) return true;
                m.slots[slot] = old;
                return false;
            }
            int[] spans = m.spans;
            int start = spans[2 * group];
            int end = spans[2 * group + 1];
            spans[2 * group] = m.slots[slot];
            spans[2 * group + 1] = at;
            if (next.match(m, at)) return true;
            spans[2 * group] = start;
            spans[2 * group + 1] = end;
            return false;
        }
    }

    /** Repeats any chain. Its two slots hold the count of rounds and where the last one began. */
    static final class Loop extends Step {
        private final Step body;
        private final int slot;
        private final int min;
        private final int max;
        private final boolean lazy;

        Loop(Step body, int slot, int min, int max, boolean lazy) {
            this.slot = slot;
            this.min = min;
            this.max = max;
            this.lazy = lazy;
            this.body = body.then(new Check(this::again));
        }

        boolean match(Matcher m, int at) {
            return round(m, at, 0);
        }

        private boolean again(Matcher m, int at) {
            return at == m.slots[slot + 1] ? next.match(m, at) : round(m, at, m.slots[slot]);
        }

        private boolean round(Matcher m, int at, int done) {
            if (lazy && done >= min && next.match(m, at)) return true;
            if (done < max) {
                int count = m.slots[slot];
                int start = m.slots[slot + 1];
                m.slots[slot] = done + 1;
                m.slots[slot + 1] = at;
                if (body.match(m, at)) return true;
                m.slots[slot] = count;
                m.slots[slot + 1] = start;
            }
            return !lazy && done >= min && next.match(m, at);
        }
    }

    /** Takes its body's first match and never another. */
    static final class Atomic extends Step {
        private final Step body;

        Atomic(Step body) {
            this.body = body.then(new Step());
        }

        boolean match(Matcher m, int at) {
            return body.match(m, at) && next.match(m, m.reached);
        }
    }

    static final class Backreference extends Step {
        private final int group;
        private final int flags;

        Backreference(int group, int flags) {
            this.group = group;
            this.flags = flags;
        }

        boolean match(Matcher m, int at) {
            if (2 * group >= m.spans.length || m.spans[2 * group] < 0) return false;
            int start = m.spans[2 * group];
            int size = m.spans[2 * group + 1] - start;
            boolean ignoreCase = (flags & Pattern.CASE_INSENSITIVE) != 0;
            if (at + size > m.to) return !m.touchEnd();
            if (!m.text.regionMatches(ignoreCase, at, m.text, start, size)) return false;
            for (int i = 0; ignoreCase && (flags & Pattern.UNICODE_CASE) == 0 && i < size; i++) {
                char a = m.text.charAt(at + i);
                char b = m.text.charAt(start + i);
                if (a != b && (a | b) >= 0x80) return false;
            }
            return next.match(m, at + size);
        }
    }
}
