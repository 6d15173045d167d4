package java.io;

import java.nio.channels.FileChannel;

final class FileInputStreamPatch {
    public static FileChannel getChannel(FileInputStream self) throws IOException {
        return FileChannels.of(self.getFD(), true, false, self);
    }
}
