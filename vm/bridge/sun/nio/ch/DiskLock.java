package sun.nio.ch;

import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.util.ArrayList;
import java.util.List;
import wkheap.Disk;

/** It binds only this run: the host's other processes do not see it. */
final class DiskLock extends FileLock {
    private static final List<DiskLock> HELD = new ArrayList<>();

    private final int key;

    DiskLock(FileChannelImpl channel, long position, long size, boolean isShared) throws IOException {
        super(channel, position, size, isShared);
        key = Disk.checked(Disk.key(channel.handle));
    }

    static synchronized FileLock take(DiskLock lock) {
        for (DiskLock other : HELD) {
            if (other.key == lock.key && other.overlaps(lock.position(), lock.size()))
                throw new OverlappingFileLockException();
        }
        HELD.add(lock);
        return lock;
    }

    static synchronized void releaseAll(FileChannelImpl channel) {
        HELD.removeIf(lock -> lock.channel() == channel);
    }

    public boolean isValid() {
        synchronized (DiskLock.class) {
            return HELD.contains(this);
        }
    }

    public void release() throws IOException {
        if (!channel().isOpen()) throw new ClosedChannelException();
        synchronized (DiskLock.class) {
            HELD.remove(this);
        }
    }
}
