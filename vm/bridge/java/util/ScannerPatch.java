package java.util;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wkheap.Locales;
import wkheap.bridge.Pulled;

final class ScannerPatch {
    private static void start(Scanner self, Reader in) {
        self.in = in;
        self.locale = Locales.forFormats;
        self.text = "";
    }

    public static void init(Scanner self, Path source) throws IOException {
        init(self, source, Charset.defaultCharset());
    }

    public static void init(Scanner self, Path source, String encoding) throws IOException {
        init(self, source, Charset.forName(encoding));
    }

    public static void init(Scanner self, Path source, Charset charset) throws IOException {
        start(self, new InputStreamReader(Files.newInputStream(source), charset));
    }

    public static void init(Scanner self, ReadableByteChannel source) {
        init(self, source, Charset.defaultCharset());
    }

    public static void init(Scanner self, ReadableByteChannel source, String encoding) {
        init(self, source, Charset.forName(encoding));
    }

    public static void init(Scanner self, ReadableByteChannel source, Charset charset) {
        start(self, Channels.newReader(source, charset.newDecoder(), -1));
    }

    public static boolean hasNextBigDecimal(Scanner self) {
        return self.has(token -> new BigDecimal(self.decimal(token)));
    }

    public static BigDecimal nextBigDecimal(Scanner self) {
        return self.take(token -> new BigDecimal(self.decimal(token)));
    }

    public static Stream<String> tokens(Scanner self) {
        return Pulled.stream(() -> self.hasNext() ? self.next() : null).onClose(self::close);
    }

    public static Stream<MatchResult> findAll(Scanner self, String regex) {
        return findAll(self, Pattern.compile(regex));
    }

    public static Stream<MatchResult> findAll(Scanner self, Pattern pattern) {
        Objects.requireNonNull(pattern);
        boolean[] wasEmpty = {false};
        return Pulled.stream(() -> {
            if (wasEmpty[0] && self.findWithinHorizon("(?s).", 0) == null) return null;
            String found = self.findWithinHorizon(pattern, 0);
            wasEmpty[0] = "".equals(found);
            return found == null ? null : self.match();
        }).onClose(self::close);
    }
}
