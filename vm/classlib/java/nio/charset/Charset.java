package java.nio.charset;

import wkheap.Encoding;

/** There is one for each encoding that has been asked for. */
public final class Charset implements Comparable<Charset> {
    private static Charset newest;

    private final int encoding;
    private final Charset older = newest;

    private Charset(int encoding) {
        this.encoding = encoding;
    }

    static synchronized Charset of(int encoding) {
        for (Charset made = newest; made != null; made = made.older) {
            if (made.encoding == encoding) return made;
        }
        return newest = new Charset(encoding);
    }

    public static Charset forName(String name) {
        if (name == null) throw new IllegalArgumentException("Null charset name");
        int encoding = Encoding.find(name);
        if (encoding < 0) throw new UnsupportedCharsetException(name);
        return of(encoding);
    }

    public static boolean isSupported(String name) {
        if (name == null) throw new IllegalArgumentException("Null charset name");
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
        return name().compareToIgnoreCase(other.name());
    }

    public int hashCode() {
        return name().hashCode();
    }

    public String toString() {
        return name();
    }
}
