package wkheap.bridge;

import java.util.ArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Java 21's splitWithDelimiters, of both String and Pattern. */
public final class Splitting {
    private Splitting() {}

    public static String[] withDelimiters(Pattern pattern, String text, int limit) {
        ArrayList<String> parts = new ArrayList<>();
        int done = 0;
        for (Matcher m = pattern.matcher(text); (limit <= 0 || parts.size() / 2 < limit - 1) && m.find(); ) {
            if (m.end() == 0) continue;
            parts.add(text.substring(done, m.start()));
            parts.add(m.group());
            done = m.end();
        }
        parts.add(text.substring(done));
        while (limit == 0 && done > 0 && parts.get(parts.size() - 1).isEmpty()) parts.remove(parts.size() - 1);
        return parts.toArray(new String[0]);
    }
}
