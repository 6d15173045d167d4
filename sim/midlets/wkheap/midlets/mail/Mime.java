package wkheap.midlets.mail;

import java.io.ByteArrayOutputStream;
import java.util.Hashtable;
import java.util.Vector;

/** A message or a part of one: headers, a blank line and a body. Lines end in LF. */
final class Mime {
    private static final String BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    private final Hashtable headers = new Hashtable();
    private final String source;
    private final int bodyStart;

    Mime(String source) {
        this.source = source;
        String name = null;
        int start = 0;
        for (int end = source.indexOf('\n'); end > start; end = source.indexOf('\n', start)) {
            String line = source.substring(start, end);
            int colon = line.indexOf(':');
            if (line.charAt(0) <= ' ' && name != null) {
                headers.put(name, header(name) + " " + line.trim());
            } else if (colon > 0) {
                name = line.substring(0, colon).toLowerCase();
                headers.put(name, line.substring(colon + 1).trim());
            }
            start = end + 1;
        }
        bodyStart = Math.min(start + 1, source.length());
    }

    /** By its name in lower case. Empty if there is none. */
    String header(String name) {
        String value = (String) headers.get(name);
        return value == null ? "" : value;
    }

    /** A parameter of the content type, such as its boundary, or null. */
    String parameter(String name) {
        String type = header("content-type");
        int start = type.indexOf(name + "=");
        if (start < 0) {
            return null;
        }
        start += name.length() + 1;
        int end = type.indexOf(';', start);
        return type.substring(start, end < 0 ? type.length() : end).replace('"', ' ').trim();
    }

    boolean isText() {
        String type = header("content-type");
        return type.length() == 0 || type.startsWith("text/plain");
    }

    /** The parts of a multipart message, or else the message alone. */
    Vector parts() {
        Vector parts = new Vector();
        String boundary = parameter("boundary");
        if (boundary == null) {
            parts.addElement(this);
            return parts;
        }
        String mark = "\n--" + boundary;
        int at = source.indexOf(mark, bodyStart - 1);
        while (at >= 0) {
            int start = at + mark.length() + 1;
            at = source.indexOf(mark, start);
            if (at >= 0) {
                parts.addElement(new Mime(source.substring(start, at)));
            }
        }
        return parts;
    }

    /** The text of all its plain parts. */
    String text() {
        Vector parts = parts();
        StringBuffer text = new StringBuffer();
        for (int i = 0; i < parts.size(); i++) {
            Mime part = (Mime) parts.elementAt(i);
            if (part.isText()) {
                part.appendBody(text);
            }
        }
        return text.toString().trim();
    }

    private void appendBody(StringBuffer text) {
        int start = bodyStart;
        if (header("content-transfer-encoding").equalsIgnoreCase("quoted-printable")) {
            int escape;
            while ((escape = source.indexOf('=', start)) >= 0 && escape + 2 < source.length()) {
                text.append(source.substring(start, escape));
                if (source.charAt(escape + 1) == '\n') {
                    start = escape + 2;
                } else {
                    start = escape + 3;
                    text.append((char) (Character.digit(source.charAt(escape + 1), 16) << 4
                            | Character.digit(source.charAt(escape + 2), 16)));
                }
            }
        }
        text.append(source.substring(start));
    }

    /** The body of a part in base64. */
    byte[] data() {
        ByteArrayOutputStream out = new ByteArrayOutputStream((source.length() - bodyStart) * 3 / 4);
        int bits = 0;
        int count = 0;
        for (int i = bodyStart; i < source.length(); i++) {
            int digit = BASE64.indexOf(source.charAt(i));
            if (digit >= 0) {
                bits = bits << 6 | digit;
                count += 6;
                if (count >= 8) {
                    count -= 8;
                    out.write(bits >> count);
                }
            }
        }
        return out.toByteArray();
    }
}
