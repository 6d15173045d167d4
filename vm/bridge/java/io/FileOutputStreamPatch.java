package java.io;

import java.nio.channels.FileChannel;

final class FileOutputStreamPatch {
    public static FileChannel getChannel(FileOutputStream self) throws IOException {
        return FileChannels.of(self.getFD(), false, true, self);
    }
}
