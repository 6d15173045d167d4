package sun.nio.fs;

import java.nio.file.FileStore;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.FileStoreAttributeView;
import java.util.Objects;
import wkheap.Disk;

/** Its size is what a run may write, whatever the host has. */
final class DiskStore extends FileStore {
    static final DiskStore INSTANCE = new DiskStore();

    public String name() {
        return "wkheap";
    }

    public String type() {
        return "wkheap";
    }

    public boolean isReadOnly() {
        return false;
    }

    public long getTotalSpace() {
        return Disk.TOTAL_BYTES;
    }

    public long getUsableSpace() {
        return Disk.freeBytes();
    }

    public long getUnallocatedSpace() {
        return Disk.freeBytes();
    }

    public long getBlockSize() {
        return 4096;
    }

    public boolean supportsFileAttributeView(Class<? extends FileAttributeView> type) {
        return DiskView.isOffered(type);
    }

    public boolean supportsFileAttributeView(String name) {
        return DiskFileSystem.INSTANCE.supportedFileAttributeViews().contains(name);
    }

    public <V extends FileStoreAttributeView> V getFileStoreAttributeView(Class<V> type) {
        Objects.requireNonNull(type);
        return null;
    }

    public Object getAttribute(String name) {
        if (name.equals("totalSpace")) return getTotalSpace();
        if (name.equals("usableSpace") || name.equals("unallocatedSpace")) return getUsableSpace();
        throw new UnsupportedOperationException("'" + name + "' not recognized");
    }

    public String toString() {
        return "/ (wkheap)";
    }
}
