package java.nio.charset;

import wkheap.Encoding;

/** One of the six encodings that every Java platform has. */
public final class Charset implements Comparable<Charset> {
    private static final Charset[] MADE = new Charset[Encoding.UTF_16 + 1];

    private final int encoding;

    private Charset(int encoding) {
        this.encoding = encoding;
    }

    static synchronized Charset of(int encoding) {
        if (MADE[encoding] == null) MADE[encoding] = new Charset(encoding);
        return MADE[encoding];
    }

    public static Charset forName(String name) {
        if (name == null) throw new IllegalArgumentException("Null charset name");
        int encoding = Encoding.find(name);
        if (encoding < 0) throw new UnsupportedCharsetException(name);
        return of(encoding);
    }

    public static boolean isSupported(String name) {
        return Encoding.find(name) >= 0;
    }

    public static Charset defaultCharset() {
        return of(Encoding.byDefault());
    }

    /** Its number in wkheap.Encoding. For the library's other packages; the JDK has no such method. */
    public int encoding() {
        return encoding;
    }

    public String name() {
        return Encoding.name(encoding);
    }

    public String displayName() {
        return name();
    }

    public int compareTo(Charset other) {
        return name().compareTo(other.name());
    }

    public int hashCode() {
        return name().hashCode();
    }

    public String toString() {
        return name();
    }
}
