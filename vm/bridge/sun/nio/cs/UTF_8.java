package sun.nio.cs;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Only a name for the core's charset, which the JDK's code tells by its identity. */
public class UTF_8 extends Charset {
    public static final UTF_8 INSTANCE = uncheckedCast(StandardCharsets.UTF_8);

    private UTF_8() {
        super(null, null);
    }

    private static native UTF_8 uncheckedCast(Charset charset);
}
