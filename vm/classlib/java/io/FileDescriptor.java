package java.io;

import wkheap.Bounds;
import wkheap.Disk;

/** It also does the work that the file streams and RandomAccessFile share. */
public final class FileDescriptor {
    public static final FileDescriptor in = new FileDescriptor(0);
    public static final FileDescriptor out = new FileDescriptor(1);
    public static final FileDescriptor err = new FileDescriptor(2);

    /** Negative once closed. */
    int handle;
    /** The channel, once one has been asked for. */
    Closeable channel;

    public FileDescriptor() {
        this(-1);
    }

    FileDescriptor(int handle) {
        this.handle = handle;
    }

    public boolean valid() {
        return handle >= 0;
    }

    /** Every write has reached the host already. */
    public void sync() throws SyncFailedException {
        if (handle < 0) throw new SyncFailedException("sync failed");
    }

    int open() throws IOException {
        if (handle < 0) throw new IOException("Stream Closed");
        return handle;
    }

    int read() throws IOException {
        return Disk.checked(Disk.readByte(open()));
    }

    int read(byte[] b, int off, int len) throws IOException {
        Bounds.slice(off, len, b.length);
        return len == 0 ? 0 : Disk.checked(Disk.read(open(), Disk.HERE, b, off, len));
    }

    void write(int b) throws IOException {
        Disk.checked(Disk.writeByte(open(), b));
    }

    void write(byte[] b, int off, int len) throws IOException {
        Bounds.slice(off, len, b.length);
        if (len > 0) Disk.checked(Disk.write(open(), Disk.HERE, b, off, len));
    }

    void close() throws IOException {
        int closing = handle;
        if (closing < 0) return;
        handle = -1;
        if (channel != null) channel.close();
        Disk.checked(Disk.close(closing));
    }
}
