package java.io;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What Java 24 and 25 added. */
final class ReaderPatch {
    public static Reader of(CharSequence text) {
        return new StringReader(text.toString());
    }

    public static String readAllAsString(Reader self) throws IOException {
        StringWriter all = new StringWriter();
        self.transferTo(all);
        return all.toString();
    }

    public static List<String> readAllLines(Reader self) throws IOException {
        BufferedReader in = new BufferedReader(self);
        List<String> lines = new ArrayList<>();
        for (String line; (line = in.readLine()) != null;) lines.add(line);
        return Collections.unmodifiableList(lines);
    }
}
