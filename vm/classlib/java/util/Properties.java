package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

public class Properties extends Hashtable<Object, Object> {
    protected Properties defaults;

    public Properties() {}

    public Properties(Properties defaults) {
        this.defaults = defaults;
    }

    public String getProperty(String key) {
        Object value = get(key);
        return value instanceof String ? (String) value : defaults == null ? null : defaults.getProperty(key);
    }

    public String getProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    public Object setProperty(String key, String value) {
        return put(key, value);
    }

    public Set<String> stringPropertyNames() {
        Set<String> names =
            defaults == null ? new HashSet<>() : new HashSet<>(defaults.stringPropertyNames());
        for (Object key : keySet()) {
            if (key instanceof String && get(key) instanceof String) names.add((String) key);
        }
        return Collections.unmodifiableSet(names);
    }

    public Enumeration<?> propertyNames() {
        return Collections.enumeration(stringPropertyNames());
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
}
