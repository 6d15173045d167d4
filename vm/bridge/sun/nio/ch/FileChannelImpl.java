package sun.nio.ch;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.NonReadableChannelException;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.Objects;
import wkheap.Bounds;
import wkheap.Disk;
import wkheap.Lacking;

/** The JDK's code knows a file's channel by this name. */
public final class FileChannelImpl extends FileChannel {
    private static final int CHUNK_BYTES = 256;

    final int handle;
    private final boolean reads;
    private final boolean writes;
    private final Closeable owner;
    private boolean isUninterruptible;
    private boolean hasLocked;

    /** The owner, if there is one, is the stream that closes the handle. */
    public FileChannelImpl(int handle, boolean reads, boolean writes, Closeable owner) {
        this.handle = handle;
        this.reads = reads;
        this.writes = writes;
        this.owner = owner;
    }

    public void setUninterruptible() {
        isUninterruptible = true;
    }

    protected void implCloseChannel() throws IOException {
        if (hasLocked) DiskLock.releaseAll(this);
        if (owner == null) Disk.checked(Disk.close(handle));
        else owner.close();
    }

    private int open(boolean toRead, boolean toWrite) throws IOException {
        if (!isOpen()) throw new ClosedChannelException();
        if (toRead && !reads) throw new NonReadableChannelException();
        if (toWrite && !writes) throw new NonWritableChannelException();
        if (!isUninterruptible && Thread.currentThread().isInterrupted()) {
            close();
            throw new ClosedByInterruptException();
        }
        return handle;
    }

    private static long checkPosition(long position) {
        if (position < 0) throw new IllegalArgumentException("Negative position");
        return position;
    }

    private int readAt(ByteBuffer target, long position) throws IOException {
        open(true, false);
        if (target.isReadOnly()) throw new IllegalArgumentException("Read-only buffer");
        int room = target.remaining();
        if (room == 0) return 0;
        if (target.hasArray()) {
            byte[] array = target.array();
            int start = target.arrayOffset() + target.position();
            Bounds.slice(start, room, array.length);
            int count = Disk.checked(Disk.read(handle, position, array, start, room));
            if (count > 0) target.position(target.position() + count);
            return count;
        }
        byte[] chunk = new byte[Math.min(room, CHUNK_BYTES)];
        int done = 0;
        while (done < room) {
            long at = position == Disk.HERE ? position : position + done;
            int wanted = Math.min(room - done, chunk.length);
            int count = Disk.checked(Disk.read(handle, at, chunk, 0, wanted));
            if (count < 0) return done == 0 ? -1 : done;
            target.put(chunk, 0, count);
            done += count;
            if (count < wanted) break;
        }
        return done;
    }

    private int writeAt(ByteBuffer source, long position) throws IOException {
        open(false, true);
        int count = source.remaining();
        if (count > 0 && source.hasArray()) {
            byte[] array = source.array();
            int start = source.arrayOffset() + source.position();
            Bounds.slice(start, count, array.length);
            Disk.checked(Disk.write(handle, position, array, start, count));
            source.position(source.position() + count);
            return count;
        }
        byte[] chunk = new byte[Math.min(count, CHUNK_BYTES)];
        for (int done = 0; done < count; done += chunk.length) {
            int size = Math.min(count - done, chunk.length);
            source.get(chunk, 0, size);
            Disk.checked(Disk.write(handle, position == Disk.HERE ? position : position + done, chunk, 0, size));
        }
        return count;
    }

    public synchronized int read(ByteBuffer target) throws IOException {
        return readAt(target, Disk.HERE);
    }

    public int read(ByteBuffer target, long position) throws IOException {
        return readAt(Objects.requireNonNull(target), checkPosition(position));
    }

    public synchronized long read(ByteBuffer[] targets, int off, int len) throws IOException {
        Bounds.slice(off, len, targets.length);
        open(true, false);
        long done = 0;
        for (int i = off; i < off + len; i++) {
            int count = read(targets[i]);
            if (count < 0) return done == 0 ? -1 : done;
            done += count;
        }
        return done;
    }

    public synchronized int write(ByteBuffer source) throws IOException {
        return writeAt(source, Disk.HERE);
    }

    public int write(ByteBuffer source, long position) throws IOException {
        return writeAt(Objects.requireNonNull(source), checkPosition(position));
    }

    public synchronized long write(ByteBuffer[] sources, int off, int len) throws IOException {
        Bounds.slice(off, len, sources.length);
        open(false, true);
        long done = 0;
        for (int i = off; i < off + len; i++) done += write(sources[i]);
        return done;
    }

    public long position() throws IOException {
        return Disk.checked(Disk.position(open(false, false)));
    }

    public FileChannel position(long position) throws IOException {
        open(false, false);
        if (position < 0) throw new IllegalArgumentException();
        Disk.checked(Disk.seek(handle, position));
        return this;
    }

    public long size() throws IOException {
        open(false, false);
        return isOther() ? 0 : Disk.checked(Disk.size(handle));
    }

    /** Whether it is a standard stream's. */
    boolean isOther() {
        return handle <= 2;
    }

    int available() throws IOException {
        return Disk.checked(Disk.available(open(false, false)));
    }

    public FileChannel truncate(long size) throws IOException {
        open(false, false);
        if (size < 0) throw new IllegalArgumentException("Negative size");
        open(false, true);
        if (size < size()) Disk.checked(Disk.resize(handle, size));
        return size < position() ? position(size) : this;
    }

    /** Every write has reached the host already. */
    public void force(boolean withMetadata) throws IOException {
        open(false, false);
    }

    public long transferTo(long position, long count, WritableByteChannel target) throws IOException {
        if (!target.isOpen()) throw new ClosedChannelException();
        open(true, false);
        if (position < 0 || count < 0) throw new IllegalArgumentException();
        count = Math.min(count, size() - position);
        ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BYTES);
        long done = 0;
        while (done < count) {
            chunk.clear().limit((int) Math.min(count - done, CHUNK_BYTES));
            if (readAt(chunk, position + done) <= 0) break;
            done += target.write(chunk.flip());
            if (chunk.hasRemaining()) break;
        }
        return done;
    }

    public long transferFrom(ReadableByteChannel source, long position, long count) throws IOException {
        if (!source.isOpen()) throw new ClosedChannelException();
        open(false, true);
        if (position < 0 || count < 0) throw new IllegalArgumentException();
        if (position > size()) return 0;
        ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BYTES);
        long done = 0;
        while (done < count && source.read(chunk.clear().limit((int) Math.min(count - done, CHUNK_BYTES))) > 0)
            done += writeAt(chunk.flip(), position + done);
        return done;
    }

    public MappedByteBuffer map(MapMode mode, long position, long size) {
        throw new Lacking("FileChannel.map");
    }

    public FileLock lock(long position, long size, boolean isShared) throws IOException {
        open(isShared, !isShared);
        hasLocked = true;
        return DiskLock.take(new DiskLock(this, position, size, isShared));
    }

    public FileLock tryLock(long position, long size, boolean isShared) throws IOException {
        return lock(position, size, isShared);
    }
}
