package java.nio.file;

import java.io.BufferedReader;
import java.io.BufferedReaderPatch;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.stream.Stream;
import wkheap.Encoding;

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

    public static String probeContentType(Path path) {
        Path name = path.getFileName();
        return name == null ? null : URLConnection.guessContentTypeFromName(name.toString());
    }
}
