import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.StringReader;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.net.URI;
import java.time.LocalDate;
import java.util.*;
import javax.tools.SimpleJavaFileObject;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import javax.xml.parsers.DocumentBuilderFactory;
import org.xml.sax.InputSource;

/** Builds one kind of data and dumps the heap that holds it: java Hold.java KIND FILE.hprof */
public class Hold {
    static Object held;

    public static void main(String[] args) throws Exception {
        held = switch (args[0]) {
            case "xml" -> document();
            case "compiler" -> compilation();
            case "records" -> orders();
            default -> throw new IllegalArgumentException(args[0]);
        };
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).dumpHeap(args[1], true);
    }

    static Object document() throws Exception {
        StringBuilder xml = new StringBuilder("<locales>\n");
        List<Locale> locales = new ArrayList<>(List.of(Locale.getAvailableLocales()));
        locales.sort(Comparator.comparing(Locale::toLanguageTag));
        for (Locale locale : locales) {
            xml.append(String.format(
                " <locale tag=\"%s\" script=\"%s\">\n  <name>%s</name>\n  <country code=\"%s\">%s</country>\n </locale>\n",
                locale.toLanguageTag(), locale.getScript(), locale.getDisplayName(Locale.ENGLISH).replace("&", "and"),
                locale.getCountry(), locale.getDisplayCountry(Locale.ENGLISH).replace("&", "and")));
        }
        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
        factory.setFeature("http://apache.org/xml/features/dom/defer-node-expansion", false);
        return factory.newDocumentBuilder().parse(new InputSource(new StringReader(xml + "</locales>")));
    }

    static Object compilation() throws Exception {
        String text = "import java.util.*; class Count { public static void main(String[] words) {"
            + " Map<String, Integer> seen = new TreeMap<>(); for (String word : words) seen.merge(word, 1, Integer::sum);"
            + " seen.forEach((word, count) -> System.out.println(word + count)); } }";
        JavaFileObject source = new SimpleJavaFileObject(URI.create("string:///Count.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean lenient) {
                return text;
            }
        };
        var task = (com.sun.source.util.JavacTask)
            ToolProvider.getSystemJavaCompiler().getTask(null, null, null, null, null, List.of(source));
        return List.of(task, task.analyze());
    }

    record Line(String article, int count, double price) {}

    record Order(long number, String customer, LocalDate day, BigDecimal total, List<Line> lines, int[] scores) {}

    static Object orders() {
        Random random = new Random(1);
        String[] zones = TimeZone.getAvailableIDs();
        Map<String, TreeMap<Long, Order>> byCustomer = new HashMap<>();
        for (long number = 100_000; number < 106_000; number++) {
            List<Line> lines = new ArrayList<>();
            for (int n = random.nextInt(4); n >= 0; n--) {
                lines.add(new Line("item-" + random.nextInt(5000), 1 + random.nextInt(12), random.nextInt(10_000) / 100.0));
            }
            String customer = zones[random.nextInt(zones.length)].toLowerCase(Locale.ROOT);
            Order order = new Order(number, customer, LocalDate.of(2020, 1, 1).plusDays(number / 40 % 900),
                BigDecimal.valueOf(random.nextInt(100_000), 2), lines, random.ints(random.nextInt(9), -20, 300).toArray());
            byCustomer.computeIfAbsent(customer, key -> new TreeMap<>()).put(number, order);
        }
        return byCustomer;
    }
}
