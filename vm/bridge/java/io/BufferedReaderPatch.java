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
            char[] chars = self.chars;
            int stop = self.position;
            int end = self.end;
            while (stop < end && chars[stop] != '\n' && chars[stop] != '\r') stop++;
            line.append(chars, self.position, stop - self.position);
            hasEnd[0] = stop < end;
            self.afterReturn = hasEnd[0] && chars[stop] == '\r';
            self.position = hasEnd[0] ? stop + 1 : stop;
        }
        return hasEnd[0] || line.length() > 0 ? line.toString() : null;
    }
}
