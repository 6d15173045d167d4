package sun.nio.fs;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipal;
import java.util.EnumSet;
import java.util.Set;
import wkheap.Disk;
import wkheap.Lacking;

/** A file has one time, which stands for all three. */
final class DiskAttributes implements PosixFileAttributes {
    private final long[] facts = new long[Disk.KEY + 1];
    private final int kind;

    DiskAttributes(Path path, boolean follows) throws IOException {
        kind = DiskErrors.check(Disk.describe(DiskPath.name(path), follows, facts), path);
    }

    static int mode(Set<?> permissions) {
        int mode = 0;
        for (Object each : permissions) mode |= 0400 >> ((PosixFilePermission) each).ordinal();
        return mode;
    }

    /** The mode that a new file is to have. */
    static int mode(int mode, FileAttribute<?>[] attributes) {
        for (FileAttribute<?> each : attributes) {
            if (!each.name().equals("posix:permissions") && !each.name().equals("unix:permissions"))
                throw new UnsupportedOperationException("'" + each.name() + "' not supported as initial attribute");
            mode = mode((Set<?>) each.value());
        }
        return mode;
    }

    public FileTime lastModifiedTime() {
        return FileTime.fromMillis(facts[Disk.MODIFIED]);
    }

    public FileTime lastAccessTime() {
        return lastModifiedTime();
    }

    public FileTime creationTime() {
        return lastModifiedTime();
    }

    public boolean isRegularFile() {
        return kind == Disk.FILE;
    }

    public boolean isDirectory() {
        return kind == Disk.FOLDER;
    }

    public boolean isSymbolicLink() {
        return kind == Disk.LINK;
    }

    public boolean isOther() {
        return kind == Disk.OTHER;
    }

    public long size() {
        return facts[Disk.SIZE];
    }

    public Object fileKey() {
        return facts[Disk.KEY];
    }

    public Set<PosixFilePermission> permissions() {
        Set<PosixFilePermission> permissions = EnumSet.noneOf(PosixFilePermission.class);
        for (PosixFilePermission each : PosixFilePermission.values()) {
            if ((facts[Disk.MODE] & 0400 >> each.ordinal()) != 0) permissions.add(each);
        }
        return permissions;
    }

    public UserPrincipal owner() {
        throw new Lacking("the owners of files");
    }

    public GroupPrincipal group() {
        throw new Lacking("the owners of files");
    }
}
