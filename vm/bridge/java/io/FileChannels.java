package java.io;

import java.nio.channels.FileChannel;
import sun.nio.ch.FileChannelImpl;

final class FileChannels {
    private FileChannels() {}

    /** The one channel of a stream. Closing either closes both. */
    static FileChannel of(FileDescriptor fd, boolean reads, boolean writes, Closeable owner) throws IOException {
        synchronized (fd) {
            if (fd.channel == null) {
                fd.channel = new FileChannelImpl(fd.handle, reads, writes, owner);
                if (!fd.valid()) fd.channel.close();
            }
            return (FileChannel) fd.channel;
        }
    }
}
