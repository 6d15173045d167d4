package java.util.regex;

import java.util.Collections;
import java.util.Map;
import wkheap.bridge.Splitting;

final class PatternPatch {
    public static String[] splitWithDelimiters(Pattern self, CharSequence text, int limit) {
        return Splitting.withDelimiters(self, text.toString(), limit);
    }

    public static Map<String, Integer> namedGroups(Pattern self) {
        return self.names == null ? Collections.emptyMap() : Collections.unmodifiableMap(self.names);
    }
}
