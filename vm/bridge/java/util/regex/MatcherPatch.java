package java.util.regex;

import java.util.Map;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

final class MatcherPatch {
    public static Stream<MatchResult> results(Matcher self) {
        int traits = Spliterator.ORDERED | Spliterator.NONNULL;
        Spliterator<MatchResult> matches = new Spliterators.AbstractSpliterator<MatchResult>(Long.MAX_VALUE, traits) {
            public boolean tryAdvance(Consumer<? super MatchResult> action) {
                if (!self.find()) return false;
                action.accept(self.toMatchResult());
                return true;
            }
        };
        return StreamSupport.stream(matches, false);
    }

    public static Map<String, Integer> namedGroups(Matcher self) {
        return PatternPatch.namedGroups(self.pattern());
    }

    public static boolean hasMatch(Matcher self) {
        return self.spans[0] >= 0;
    }
}
