package sun.nio.cs;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Only a name for the core's charset, which the JDK's code tells by its identity. */
public class US_ASCII extends Charset {
    public static final US_ASCII INSTANCE = uncheckedCast(StandardCharsets.US_ASCII);

    private US_ASCII() {
        super(null, null);
    }

    private static native US_ASCII uncheckedCast(Charset charset);
}
