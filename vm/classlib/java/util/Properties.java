package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * As in the JDK, the entries are in a concurrent map, which decides their order. The inherited table stays
 * empty.
 */
public class Properties extends Hashtable<Object, Object> {
    protected Properties defaults;
    private ConcurrentHashMap<Object, Object> entries = new ConcurrentHashMap<>();

    public Properties() {
        this(null);
    }

    public Properties(int capacity) {
        super(1);
        entries = new ConcurrentHashMap<>(capacity);
    }

    public Properties(Properties defaults) {
        super(1);
        this.defaults = defaults;
    }

    public int size() {
        return entries.size();
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    public Object get(Object key) {
        return entries.get(key);
    }

    public boolean containsKey(Object key) {
        return entries.containsKey(key);
    }

    public synchronized Object put(Object key, Object value) {
        return entries.put(key, value);
    }

    public synchronized void putAll(Map<?, ?> source) {
        entries.putAll(source);
    }

    public synchronized Object remove(Object key) {
        return entries.remove(key);
    }

    public Object getOrDefault(Object key, Object otherwise) {
        return entries.getOrDefault(key, otherwise);
    }

    public synchronized Object putIfAbsent(Object key, Object value) {
        return entries.putIfAbsent(key, value);
    }

    public synchronized boolean remove(Object key, Object value) {
        return entries.remove(key, value);
    }

    public synchronized Object replace(Object key, Object value) {
        return entries.replace(key, value);
    }

    public synchronized boolean replace(Object key, Object expected, Object value) {
        return entries.replace(key, expected, value);
    }

    public synchronized Object computeIfAbsent(Object key, Function<? super Object, ?> make) {
        return entries.computeIfAbsent(key, make);
    }

    public synchronized Object computeIfPresent(
            Object key, BiFunction<? super Object, ? super Object, ?> change) {
        return entries.computeIfPresent(key, change);
    }

    public synchronized Object compute(Object key, BiFunction<? super Object, ? super Object, ?> change) {
        return entries.compute(key, change);
    }

    public synchronized Object merge(
            Object key, Object value, BiFunction<? super Object, ? super Object, ?> join) {
        return entries.merge(key, value, join);
    }

    public synchronized void clear() {
        entries.clear();
    }

    public Set<Map.Entry<Object, Object>> entrySet() {
        return entries.entrySet();
    }

    public Enumeration<Object> keys() {
        return new Maps.Halves<>(entries.entrySet().iterator(), true);
    }

    public Enumeration<Object> elements() {
        return new Maps.Halves<>(entries.entrySet().iterator(), false);
    }

    public synchronized void forEach(BiConsumer<? super Object, ? super Object> action) {
        entries.forEach(action);
    }

    public synchronized void replaceAll(BiFunction<? super Object, ? super Object, ?> change) {
        entries.replaceAll(change);
    }

    public synchronized Object clone() {
        Properties copy = (Properties) super.clone();
        copy.entries = new ConcurrentHashMap<>(entries);
        return copy;
    }

    public String getProperty(String key) {
        Object value = entries.get(key);
        return value instanceof String ? (String) value : defaults == null ? null : defaults.getProperty(key);
    }

    public String getProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    public Object setProperty(String key, String value) {
        return put(key, value);
    }

    private Map<String, Object> addNames(Map<String, Object> names, boolean ofStrings) {
        if (defaults != null) defaults.addNames(names, ofStrings);
        for (Map.Entry<Object, Object> entry : entrySet()) {
            if (!ofStrings || entry.getKey() instanceof String && entry.getValue() instanceof String)
                names.put((String) entry.getKey(), entry.getValue());
        }
        return names;
    }

    public Set<String> stringPropertyNames() {
        return Collections.unmodifiableSet(addNames(new HashMap<>(), true).keySet());
    }

    public Enumeration<?> propertyNames() {
        return Collections.enumeration(addNames(new Hashtable<>(), false).keySet());
    }

    public void load(InputStream in) throws IOException {
        load(new InputStreamReader(in, "ISO-8859-1"));
    }

    public synchronized void load(Reader reader) throws IOException {
        BufferedReader in = new BufferedReader(reader);
        String entry = "";
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            line = line.substring(skipBlanks(line, 0));
            if (entry.isEmpty() && (line.isEmpty() || line.startsWith("#") || line.startsWith("!"))) continue;
            int end = line.length();
            while (end > 0 && line.charAt(end - 1) == '\\') end--;
            boolean continues = (line.length() - end) % 2 == 1;
            entry = entry.concat(continues ? line.substring(0, line.length() - 1) : line);
            if (continues) continue;
            enter(entry);
            entry = "";
        }
        if (!entry.isEmpty()) enter(entry);
    }

    private static int skipBlanks(String line, int at) {
        while (at < line.length() && " \t\f".indexOf(line.charAt(at)) >= 0) at++;
        return at;
    }

    private void enter(String line) {
        int end = 0;
        while (end < line.length() && "=: \t\f".indexOf(line.charAt(end)) < 0)
            end += line.charAt(end) == '\\' ? 2 : 1;
        int start = skipBlanks(line, end);
        if (line.startsWith("=", start) || line.startsWith(":", start)) start = skipBlanks(line, start + 1);
        put(unescape(line, 0, end), unescape(line, start, line.length()));
    }

    private static String unescape(String line, int at, int end) {
        StringBuilder text = new StringBuilder(end - at);
        while (at < end) {
            char c = line.charAt(at++);
            if (c == '\\') {
                c = line.charAt(at++);
                int control = "tnrf".indexOf(c);
                if (control >= 0) c = "\t\n\r\f".charAt(control);
                if (c == 'u') {
                    int unit = 0;
                    for (int i = 0; i < 4; i++)
                        unit = unit << 4 | (at < end ? Character.digit(line.charAt(at++), 16) : -1);
                    if (unit < 0) throw new IllegalArgumentException("Malformed \\uxxxx encoding.");
                    c = (char) unit;
                }
            }
            text.append(c);
        }
        return text.toString();
    }

    public synchronized void store(Writer out, String comment) throws IOException {
        PropertiesText.write(this, out, comment, false);
    }

    public synchronized void store(OutputStream out, String comment) throws IOException {
        PropertiesText.write(this, new OutputStreamWriter(out, "ISO-8859-1"), comment, true);
    }

    @Deprecated
    public void save(OutputStream out, String comment) {
        try {
            store(out, comment);
        } catch (IOException e) {
            // This method has no way to report it.
        }
    }

    public void list(PrintStream out) {
        out.print(listing());
    }

    public void list(PrintWriter out) {
        out.print(listing());
    }

    private String listing() {
        StringBuilder text = new StringBuilder("-- listing properties --\n");
        for (Map.Entry<String, Object> entry : addNames(new HashMap<>(), false).entrySet()) {
            String value = (String) entry.getValue();
            text.append(entry.getKey()).append('=');
            text.append(value.length() > 40 ? value.substring(0, 37).concat("...") : value).append('\n');
        }
        return text.toString();
    }
}
