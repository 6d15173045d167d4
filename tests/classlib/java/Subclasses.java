import static support.Out.*;

import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.*;

/** What programs inherit from the library's skeletons, and members that seeded calls cannot judge. */
public class Subclasses {
    static void streams() throws IOException {
        StringBuilder seen = new StringBuilder();
        Writer plain = new Writer() {
            public void write(char[] chars, int off, int len) {
                seen.append(chars, off, len);
            }

            public void flush() {
                seen.append("<flush>");
            }

            public void close() {
                seen.append("<close>");
            }
        };
        try (Writer out = new FilterWriter(plain) {}) {
            out.append('a').append("bcd", 1, 2).append("long".repeat(40)).write(new char[] {'e'});
            out.flush();
        }
        try (OutputStream out = new FilterOutputStream(new OutputStream() {
            public void write(int b) {
                seen.append(b);
            }
        })) {
            out.write(new byte[] {1, -2, 3});
        }
        say(seen);
        try (Reader in = new FilterReader(new StringReader("abcdef")) {}) {
            in.mark(9);
            say(in.markSupported(), in.ready(), in.read(), in.skip(2), in.read(new char[9]));
            in.reset();
            say(in.read());
        }
        PrintStream broken = new PrintStream(new OutputStream() {
            public void write(int b) throws IOException {
                throw new IOException();
            }
        });
        say(broken.checkError(), broken.append("x").checkError());
        System.setIn(new ByteArrayInputStream(new byte[] {42}));
        say(System.in.read(), System.getenv("NO_SUCH_VARIABLE"));
        System.out.println(new char[] {'o', 'k'});
    }

    static void collections() {
        Map<String, Integer> map = new AbstractMap<>() {
            private final Set<Entry<String, Integer>> entries =
                new LinkedHashSet<>(List.of(Map.entry("a", 1), Map.entry("b", 2)));

            public Set<Entry<String, Integer>> entrySet() {
                return entries;
            }
        };
        say(map.size(), map.get("b"), map.containsKey("c"), map.remove("a"), map.toString(),
            map.equals(Map.of("b", 2)));
        refused(() -> map.entrySet().iterator().next().setValue(3));
        List<Integer> squares = new AbstractList<>() {
            public Integer get(int index) {
                return index * index;
            }

            public int size() {
                return 4;
            }
        };
        squares.iterator().forEachRemaining(square -> say(square, squares.lastIndexOf(square)));
        refused(squares::clear);
        Set<Integer> set = Collections.newSetFromMap(new TreeMap<>());
        List<Integer> shared = new CopyOnWriteArrayList<>(squares);
        shared.subList(1, 3).clear();
        say(set.addAll(squares), set.add(4), set, shared);

        Properties defaults = new Properties();
        defaults.setProperty("a", "1");
        Properties settings = new Properties(defaults);
        say(settings.getProperty("a"), settings.get("a"), Collections.list(settings.propertyNames()));

        Properties watched = new Properties() {
            public Object put(Object key, Object value) {
                throw new AssertionError();
            }

            public Object get(Object key) {
                throw new AssertionError();
            }
        };
        say(watched.putIfAbsent("a", "1"), watched.merge("b", "2", (x, y) -> x), watched.replace("a", "3"),
            watched.replace("a", "3", "4"), watched.computeIfAbsent("c", key -> "5"),
            watched.compute("d", (key, old) -> "6"), watched.computeIfPresent("d", (key, old) -> "7"),
            watched.remove("b", "2"), watched.getOrDefault("c", "8"), watched.toString());
    }

    public static void main(String[] args) throws IOException {
        streams();
        collections();
        say("a\nb\r\nc\n".replaceAll("(?m)^", ">").replaceAll("(?m)$", "<"),
            Pattern.compile("b", Pattern.DOTALL).flags(), Pattern.compile("b").asPredicate().test("abc"));
        try {
            Pattern.compile("a)*+*");
        } catch (PatternSyntaxException e) {
            say(e.getDescription(), e.getPattern());
        }
        double random = Math.random();
        say(random >= 0 && random < 1, new Random().nextLong() != new Random().nextLong(),
            new StringBuilder("abc").capacity(), new StringBuffer().append("x".repeat(17)).capacity(),
            new BitSet(65).size(), Locale.getDefault().getLanguage(), Locale.getDefault().getCountry());
    }
}
