package java.nio.charset;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.StringTokenizer;
import java.util.TreeMap;
import wkheap.Encoding;
import wkheap.Lacking;

/** There is one for each encoding that has been asked for. Only a program's own is of a subclass. */
public class Charset implements Comparable<Charset> {
    private static final int FOREIGN = -1;

    private static Charset newest;

    private final int encoding;
    /** The charset that was made before this one. For a subclass, an array of its name and aliases. */
    private final Object detail;

    private Charset(int encoding) {
        this.detail = newest;
        this.encoding = encoding;
    }

    protected Charset(String name, String[] aliases) {
        String[] names = new String[aliases == null ? 1 : aliases.length + 1];
        for (int i = 0; i < names.length; i++) names[i] = checked(i == 0 ? name : aliases[i - 1]);
        this.detail = names;
        this.encoding = FOREIGN;
    }

    static synchronized Charset of(int encoding) {
        for (Charset made = newest; made != null; made = (Charset) made.detail) {
            if (made.encoding == encoding) return made;
        }
        return newest = new Charset(encoding);
    }

    private static String checked(String name) {
        boolean isLegal = !name.isEmpty();
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            isLegal &= c < 0x80 && Character.isLetterOrDigit(c) || i > 0 && "-+:_.".indexOf(c) >= 0;
        }
        if (!isLegal) throw new IllegalCharsetNameException(name);
        return name;
    }

    public static Charset forName(String name) {
        if (name == null) throw new IllegalArgumentException("Null charset name");
        int encoding = Encoding.find(name);
        if (encoding < 0) throw new UnsupportedCharsetException(checked(name));
        return of(encoding);
    }

    public static boolean isSupported(String name) {
        if (name == null) throw new IllegalArgumentException("Null charset name");
        if (Encoding.find(name) >= 0) return true;
        checked(name);
        return false;
    }

    public static Charset defaultCharset() {
        return of(Encoding.byDefault());
    }

    public static SortedMap<String, Charset> availableCharsets() {
        SortedMap<String, Charset> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (int i = Encoding.count(); --i >= 0; ) all.put(Encoding.name(i), of(i));
        return all;
    }

    // The next two are for the library's other packages; the JDK has no such methods.

    /** Its number in wkheap.Encoding, which is negative for a program's own charset. */
    public final int encodingOrNone() {
        return encoding;
    }

    public final int encoding() {
        if (encoding == FOREIGN) throw new Lacking("streams in the program's own charset " + name());
        return encoding;
    }

    public final String name() {
        return encoding == FOREIGN ? ((String[]) detail)[0] : Encoding.name(encoding);
    }

    public final Set<String> aliases() {
        Set<String> aliases = new HashSet<>();
        if (encoding == FOREIGN) {
            String[] names = (String[]) detail;
            aliases.addAll(Arrays.asList(names).subList(1, names.length));
        } else {
            StringTokenizer words = new StringTokenizer(Encoding.aliases(encoding));
            while (words.hasMoreTokens()) aliases.add(words.nextToken());
        }
        return Collections.unmodifiableSet(aliases);
    }

    public String displayName() {
        return name();
    }

    public String displayName(Locale locale) {
        return name();
    }

    public final boolean isRegistered() {
        return !name().regionMatches(true, 0, "x-", 0, 2);
    }

    /** The specification lets it answer false when in doubt. */
    /** The answer may be a false no, and these are the JDK's. */
    public boolean contains(Charset other) {
        if (other == this) return true;
        if (other.encoding == Encoding.US_ASCII) return !name().startsWith("IBM");
        if (other.name().startsWith("IBM")
                || " KOI8-U windows-1250 x-iso-8859-11 x-windows-874 ".contains(" " + other.name() + " ")) return false;
        boolean isUnicode = encoding == Encoding.UTF_8 || Encoding.isUtf16(encoding) || name().equals("GB18030");
        return isUnicode && other.encoding != FOREIGN;
    }

    public boolean canEncode() {
        return true;
    }

    public CharsetDecoder newDecoder() {
        return new OwnDecoder(this, encoding());
    }

    public CharsetEncoder newEncoder() {
        return new OwnEncoder(this, encoding());
    }

    private static <T> T replacing(Coder coder, Buffer in) {
        coder.implOnMalformedInput(coder.onMalformed = CodingErrorAction.REPLACE);
        coder.implOnUnmappableCharacter(coder.onUnmappable = CodingErrorAction.REPLACE);
        try {
            return (T) coder.codeAll(in);
        } catch (CharacterCodingException e) {
            throw new InternalError(e);
        }
    }

    public final CharBuffer decode(ByteBuffer bytes) {
        return replacing(newDecoder(), bytes);
    }

    public final ByteBuffer encode(CharBuffer chars) {
        return replacing(newEncoder(), chars);
    }

    public final ByteBuffer encode(String text) {
        return encode(CharBuffer.wrap(text));
    }

    public final int compareTo(Charset other) {
        return name().compareToIgnoreCase(other.name());
    }

    public final boolean equals(Object other) {
        return other == this || other instanceof Charset && name().equals(((Charset) other).name());
    }

    public final int hashCode() {
        return name().hashCode();
    }

    public final String toString() {
        return name();
    }
}
