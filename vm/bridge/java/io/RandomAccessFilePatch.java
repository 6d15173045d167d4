package java.io;

import java.nio.channels.FileChannel;

final class RandomAccessFilePatch {
    public static FileChannel getChannel(RandomAccessFile self) throws IOException {
        return FileChannels.of(self.getFD(), true, self.writes, self);
    }
}
