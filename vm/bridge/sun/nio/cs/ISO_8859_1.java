package sun.nio.cs;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Only a name for the core's charset, which the JDK's code tells by its identity. */
public class ISO_8859_1 extends Charset {
    public static final ISO_8859_1 INSTANCE = uncheckedCast(StandardCharsets.ISO_8859_1);

    private ISO_8859_1() {
        super(null, null);
    }

    private static native ISO_8859_1 uncheckedCast(Charset charset);
}
