package wkheap.workloads.fair;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;

/** Makes a reader's view of a manual's chapter: no navigation, a list of its sections, and only plain markup. */
public final class HtmlManual {
    private static final int LINES = 700;

    private static Document read(int lines) throws IOException {
        StringBuilder page = new StringBuilder();
        try (BufferedReader in = Input.lines("ch03.en.html")) {
            for (String line; lines > 0 && (line = in.readLine()) != null; lines--) {
                page.append(line).append('\n');
            }
        }
        return Jsoup.parse(page.toString(), "https://example.org/manual/");
    }

    public static void main(String[] args) throws IOException {
        Document page = read(Input.amount(args, LINES));
        page.select("div.navheader, div.navfooter, div.toc").remove();

        Element contents = page.body().prependElement("ol");
        for (Element heading : page.select("h1, h2, h3")) {
            contents.appendElement("li").text(heading.text());
        }
        Map<String, Integer> commands = new TreeMap<>();
        for (Element command : page.select("code.literal")) {
            commands.merge(command.text(), 1, Integer::sum);
        }
        long outward = page.select("a[href]").stream()
                .filter(link -> !link.absUrl("href").startsWith(page.location()))
                .count();

        Digest out = new Digest();
        out.write(new Cleaner(Safelist.relaxed()).clean(page).body().html());
        System.out.println(page.title().replace('\u00a0', ' ') + ": " + contents.childrenSize() + " sections, "
                + outward + " links that lead away");
        System.out.println(commands.size() + " commands and files: " + Integer.toHexString(commands.hashCode()));
        System.out.println("view: " + out);
    }
}
