package java.nio.file;

import java.io.BufferedReader;
import java.io.BufferedReaderPatch;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import wkheap.Encoding;
import wkheap.ResourceInput;

/** The JDK's own ways here map the file, or go through channels and the host's tables. */
final class FilesPatch {
    public static byte[] readAllBytes(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return in.readAllBytes();
        }
    }

    public static String readString(Path path, Charset charset) throws IOException {
        int encoding = charset.encodingOrNone();
        byte[] bytes = readAllBytes(path);
        if (encoding >= 0 && encoding <= Encoding.US_ASCII) {
            String text = new String(bytes, charset);
            if (text.indexOf('\uFFFD') < 0) return text;
        }
        return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        BufferedReader reader = Files.newBufferedReader(path, charset);
        return BufferedReaderPatch.lines(reader).onClose(() -> {
            try {
                reader.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** By the JDK's own table, in which a line of endings follows each type's line. */
    public static String probeContentType(Path path) throws IOException {
        String name = String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
        InputStream table = ResourceInput.open("sun/net/www/content-types.properties");
        if (table == null || name.indexOf('.') < 0) return null;
        String ending = name.substring(name.lastIndexOf('.'));
        BufferedReader lines = new BufferedReader(new InputStreamReader(table));
        String type = null;
        for (String line; (line = lines.readLine()) != null;) {
            if (line.contains("file_extensions")) {
                StringTokenizer words = new StringTokenizer(line, "=,; \t\\");
                while (words.hasMoreTokens()) {
                    if (words.nextToken().equals(ending)) return type;
                }
            } else if (line.indexOf(':') > 0 && Character.isLetter(line.charAt(0))) {
                type = line.substring(0, line.indexOf(':'));
            }
        }
        return null;
    }
}
