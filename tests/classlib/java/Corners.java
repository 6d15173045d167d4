import static support.Out.*;

import java.lang.ref.SoftReference;
import java.util.*;
import java.util.regex.*;
import support.Patterns;

/** Cases that the seeded calls seldom draw. */
public class Corners {
    static void patterns() {
        String text = "a\r\n\u00e9e\u0301 \u00c9\u00e9\ud83d\ude00_\u0661 a1aa&\u2003B\n";
        for (String pattern :
            new String[] {"(?d).+", "(?dm)^.|.$", "(?d)\\Z", "(?U)\\w+", "(?U)\\b", "\\b", "(?U)\\d|\\s",
                "(?U)\\p{Alpha}+|\\p{Punct}", "(?i)\\p{Lu}+", "(?i)\\p{Lower}+", "(?i)(.)\\1", "(?iu)(.)\\1",
                "(a)\\11", "()()()()()()()()()(a)\\10", "\\ud83d\\ude00", "[\\ud83d\\ude00-\\ud83d\\ude4f]",
                "[&&a]", "[\\d&&]", "\\p{javaLowerCase}+", "\\p{IsWhite_Space}", "\\p{LC}+"})
            say(pattern, Patterns.spans(Pattern.compile(pattern), text));
        refused(() -> Pattern.compile("\\p{Nonsense}"));
        StringBuilder changing = new StringBuilder("a");
        Matcher matcher = Pattern.compile("b+").matcher(changing);
        changing.append("bb");
        say(matcher.reset().find(), matcher.group());
        say(new Scanner("one\ntwo\n").useDelimiter("\\Z").next(),
            new Scanner("a\n b\nc").useDelimiter("\n(?! )").next());
    }

    static void collections() {
        refused(() -> List.of(1, 2, 3).subList(0, 0).contains(null));
        refused(() -> List.of().lastIndexOf(null));
        refused(() -> Set.of(1).containsAll(Arrays.asList(1, null)));
        refused(() -> Map.of(1, 2).getOrDefault(null, 3));
        refused(() -> Map.of(1, 2).containsValue(null));
        refused(() -> Map.of(1, 2, 3, 4).keySet().contains(null));
        List<Integer> list = new ArrayList<>(List.of(1, 2));
        refused(() -> list.forEach(list::remove));
        for (Map<Integer, Integer> map : List.of(new HashMap<>(Map.of(1, 2)), new TreeMap<>(Map.of(1, 2))))
            refused(() -> map.forEach(map::remove));
        say(Collections.emptyList() == Collections.EMPTY_LIST,
            Collections.emptyMap() == Collections.EMPTY_MAP);
        Map<String, String> identities = new IdentityHashMap<>(Map.of("a", "b"));
        say(identities.values().contains(new String("b")), identities.values().remove(new String("b")),
            identities.equals(Map.of("a", new String("b"))), identities.equals(Map.of("a", "b")));
    }

    /** They outlast a collection that the program asks for, and never fill the heap. */
    static void softReferences() {
        List<SoftReference<int[]>> cache = new ArrayList<>();
        for (int i = 0; i < 50; i++) cache.add(new SoftReference<>(new int[5000]));
        System.gc();
        say(cache.get(49).get().length);
    }

    public static void main(String[] args) {
        softReferences();
        patterns();
        collections();
        for (String pattern :
            new String[] {"(?)*", "a(?i)+", "(?i)?", "(?x) *", "(?i){2}", "(?i:)*", "(?i)\\Q*"}) {
            try {
                say(pattern, Pattern.matches(pattern, ""));
            } catch (PatternSyntaxException e) {
                say(pattern, e.getDescription());
            }
        }
        int[] fields = {Calendar.WEEK_OF_YEAR, Calendar.WEEK_OF_MONTH, Calendar.DAY_OF_YEAR,
            Calendar.DAY_OF_WEEK, Calendar.DAY_OF_WEEK_IN_MONTH};
        for (int field : fields) {
            for (String zone : new String[] {"GMT+05:30", "GMT-08"}) {
                for (long hours = 0; hours < 7 * 24; hours += 19) {
                    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone("UTC"));
                    calendar.setTimeInMillis(1_110_000_000_000L + hours * 3_600_000);
                    calendar.setTimeZone(TimeZone.getTimeZone(zone));
                    calendar.set(field, 3);
                    say(field, zone, hours, calendar.getTimeInMillis());
                }
            }
        }
    }
}
