package java.util;

import java.io.IOException;
import java.io.Writer;
import wkheap.Native;

/** Writes what Properties.load reads. */
final class PropertiesText {
    private PropertiesText() {}

    static void write(Properties properties, Writer out, String comment, boolean isAscii) throws IOException {
        if (comment != null) writeComment(out, comment);
        out.write("#" + new Date() + '\n');
        for (Map.Entry<Object, Object> entry : inOrder(properties)) {
            writeEscaped(out, (String) entry.getKey(), true, isAscii);
            out.write('=');
            writeEscaped(out, (String) entry.getValue(), false, isAscii);
            out.write('\n');
        }
        out.flush();
    }

    /** Java 18 and later sort by key, unless a subclass has an order of its own. */
    private static Collection<Map.Entry<Object, Object>> inOrder(Properties properties) {
        Set<Map.Entry<Object, Object>> entries = properties.entrySet();
        if (Native.release() == 17 || entries.getClass() != new Properties().entrySet().getClass()) return entries;
        List<Map.Entry<Object, Object>> sorted = new ArrayList<>(entries);
        sorted.sort((a, b) -> ((String) a.getKey()).compareTo((String) b.getKey()));
        return sorted;
    }

    private static void writeComment(Writer out, String comment) throws IOException {
        out.write('#');
        for (int i = 0; i < comment.length(); i++) {
            char c = comment.charAt(i);
            if (c == '\n' || c == '\r') {
                if (comment.startsWith("\r\n", i)) i++;
                out.write(comment.startsWith("#", i + 1) || comment.startsWith("!", i + 1) ? "\n" : "\n#");
            } else if (c > 0xFF) {
                writeUnit(out, c);
            } else {
                out.write(c);
            }
        }
        out.write('\n');
    }

    private static void writeEscaped(Writer out, String text, boolean isKey, boolean isAscii) throws IOException {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int special = c == ' ' && !isKey && i > 0 ? -1 : "\t\n\r\f\\=:#! ".indexOf(c);
            if (special >= 0) {
                out.write('\\');
                out.write("tnrf\\=:#! ".charAt(special));
            } else if (isAscii && (c < ' ' || c > '~')) {
                writeUnit(out, c);
            } else {
                out.write(c);
            }
        }
    }

    private static void writeUnit(Writer out, char c) throws IOException {
        out.write("\\u");
        for (int shift = 12; shift >= 0; shift -= 4) out.write("0123456789ABCDEF".charAt(c >> shift & 15));
    }
}
