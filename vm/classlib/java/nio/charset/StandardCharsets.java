package java.nio.charset;

import wkheap.Encoding;

public final class StandardCharsets {
    public static final Charset UTF_8 = Charset.of(Encoding.UTF_8);
    public static final Charset ISO_8859_1 = Charset.of(Encoding.ISO_8859_1);
    public static final Charset US_ASCII = Charset.of(Encoding.US_ASCII);
    public static final Charset UTF_16BE = Charset.of(Encoding.UTF_16BE);
    public static final Charset UTF_16LE = Charset.of(Encoding.UTF_16LE);
    public static final Charset UTF_16 = Charset.of(Encoding.UTF_16);

    private StandardCharsets() {}
}
