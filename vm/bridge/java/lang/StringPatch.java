package java.lang;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import wkheap.bridge.Splitting;

/** These use a string's methods alone, since its array may be of either width. */
final class StringPatch {
    public static IntStream chars(String self) {
        return IntStream.range(0, self.length()).map(self::charAt);
    }

    public static IntStream codePoints(String self) {
        return IntStream.iterate(0, at -> at < self.length(), at -> self.offsetByCodePoints(at, 1))
                .map(self::codePointAt);
    }

    public static Stream<String> lines(String self) {
        int traits = Spliterator.ORDERED | Spliterator.IMMUTABLE | Spliterator.NONNULL;
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(new Lines(self), traits), false);
    }

    public static int indexOf(String self, int c, int begin, int end) {
        return shifted(self.substring(begin, end).indexOf(c), begin);
    }

    public static int indexOf(String self, String part, int begin, int end) {
        return shifted(self.substring(begin, end).indexOf(part), begin);
    }

    // With the next two, indent and stripIndent can be borrowed.

    static int indexOfNonWhitespace(String self) {
        return self.length() - self.stripLeading().length();
    }

    static int lastIndexOfNonWhitespace(String self) {
        return self.stripTrailing().length();
    }

    private static int shifted(int index, int by) {
        return index < 0 ? index : index + by;
    }

    public static String[] splitWithDelimiters(String self, String regex, int limit) {
        return Splitting.withDelimiters(Pattern.compile(regex), self, limit);
    }

    private static final class Lines implements Iterator<String> {
        private final String text;
        private int at;

        Lines(String text) {
            this.text = text;
        }

        public boolean hasNext() {
            return at < text.length();
        }

        public String next() {
            if (!hasNext()) throw new NoSuchElementException();
            int start = at, end = at;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') end++;
            at = end + (text.startsWith("\r\n", end) ? 2 : 1);
            return text.substring(start, end);
        }
    }
}
