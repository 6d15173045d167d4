package support;

import java.io.*;

public final class Streams {
    private Streams() {}

    /** Has only the abstract methods, so that the inherited ones run. */
    public static InputStream plain(byte[] bytes) {
        InputStream in = new ByteArrayInputStream(bytes);
        return new InputStream() {
            public int read() throws IOException {
                return in.read();
            }
        };
    }

    public static Reader plain(String text) {
        Reader in = new StringReader(text);
        return new Reader() {
            public int read(char[] chars, int off, int len) throws IOException {
                return in.read(chars, off, len);
            }

            public void close() {}
        };
    }

    /** When a buffer empties is the library's own affair, so a sink is looked at only after a flush. */
    public static Object flushed(Flushable stream, Object sink) {
        try {
            stream.flush();
        } catch (IOException e) {
            return new Object[] {e.getMessage(), sink};
        }
        return sink;
    }

    public static InputStreamReader encoded(String text, String encoding) throws IOException {
        return new InputStreamReader(new ByteArrayInputStream(text.getBytes(encoding)), encoding);
    }

    public static String decoded(byte[] bytes, String encoding) throws IOException {
        Writer text = new StringWriter();
        new InputStreamReader(plain(bytes), encoding).transferTo(text);
        return text.toString();
    }

    public static String tokens() {
        String text = "";
        for (int n = Draw.below(10); n > 0; n--)
            text += Draw.oneOf("", "7", "-12", "+300", "99999999999", "1,234", "12,34", "1.5", "2e3", "3f",
                        "word", "True")
                + Draw.oneOf(" ", " ", "\n", "\r\n", " \n\n", " , ", ", ");
        return Draw.coin() ? text : text.trim();
    }

    public static String settings() {
        String text = "";
        for (int n = Draw.below(14); n > 0; n--)
            text += Draw.oneOf("a", "b", "ab", "=", ":", " ", "\t", "\n", "\n", "\r\n", "#", "!", "\\\\",
                "\\=", "\\ ", "\\t", "x\\\n", "\\u00e9", "\u00e9");
        return text;
    }
}
