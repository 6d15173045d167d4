package java.io;

import java.util.stream.Stream;
import wkheap.bridge.Pulled;

public final class BufferedReaderPatch {
    public static Stream<String> lines(BufferedReader self) {
        return Pulled.stream(() -> {
            try {
                return self.readLine();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** For LineNumberReader, which must know whether the line had an end. */
    static String readLine(BufferedReader self, boolean afterReturn, boolean[] hasEnd) throws IOException {
        self.afterReturn |= afterReturn;
        hasEnd[0] = false;
        StringBuilder line = new StringBuilder();
        while (!hasEnd[0] && self.fill()) {
            char c = self.chars[self.position++];
            self.afterReturn = c == '\r';
            hasEnd[0] = c == '\r' || c == '\n';
            if (!hasEnd[0]) line.append(c);
        }
        return hasEnd[0] || line.length() > 0 ? line.toString() : null;
    }
}
