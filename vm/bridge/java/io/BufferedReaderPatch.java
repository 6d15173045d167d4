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
}
