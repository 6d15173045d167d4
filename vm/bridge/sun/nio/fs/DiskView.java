package sun.nio.fs;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileOwnerAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.UserPrincipal;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import wkheap.Disk;
import wkheap.Lacking;

/** Reads and sets a file's attributes, also by their names. */
final class DiskView implements PosixFileAttributeView {
    private static final String BASIC = "size,creationTime,lastAccessTime,lastModifiedTime,fileKey,isDirectory,"
            + "isRegularFile,isSymbolicLink,isOther";

    private final Path path;
    private final boolean follows;
    private final String name;

    DiskView(Path path, boolean follows, String name) {
        if (name.equals("unix") || name.equals("dos") || name.equals("user"))
            throw new Lacking("the file attribute view ".concat(name));
        if (!name.equals("basic") && !name.equals("posix") && !name.equals("owner"))
            throw new UnsupportedOperationException("View '" + name + "' not available");
        this.path = DiskPath.of(path);
        this.follows = follows;
        this.name = name;
    }

    static boolean isOffered(Class<?> type) {
        return Objects.requireNonNull(type) == BasicFileAttributeView.class || type == PosixFileAttributeView.class
                || type == FileOwnerAttributeView.class;
    }

    public String name() {
        return name;
    }

    public PosixFileAttributes readAttributes() throws IOException {
        return new DiskAttributes(path, follows);
    }

    public void setTimes(FileTime modified, FileTime accessed, FileTime created) throws IOException {
        if (modified != null)
            DiskErrors.check(Disk.setModified(DiskPath.name(path), follows, modified.toMillis()), path);
    }

    public void setPermissions(Set<PosixFilePermission> permissions) throws IOException {
        DiskErrors.check(Disk.changeMode(DiskPath.name(path), 0777, DiskAttributes.mode(permissions)), path);
    }

    public UserPrincipal getOwner() throws IOException {
        return readAttributes().owner();
    }

    public void setOwner(UserPrincipal owner) {
        throw new Lacking("the owners of files");
    }

    public void setGroup(GroupPrincipal group) {
        throw new Lacking("the owners of files");
    }

    Map<String, Object> read(String names) throws IOException {
        PosixFileAttributes attributes = readAttributes();
        Map<String, Object> values = new HashMap<>();
        String all = name.equals("basic") ? BASIC : name.equals("owner") ? "owner" : BASIC + ",permissions,owner,group";
        for (String wanted : names.split(",")) {
            if (!wanted.equals("*") && !("," + all + ",").contains("," + wanted + ","))
                throw new IllegalArgumentException("'" + wanted + "' not recognized");
            for (String each : (wanted.equals("*") ? all : wanted).split(","))
                values.put(each, value(attributes, each));
        }
        return values;
    }

    private static Object value(PosixFileAttributes attributes, String name) {
        switch (name) {
            case "size":
                return attributes.size();
            case "fileKey":
                return attributes.fileKey();
            case "isDirectory":
                return attributes.isDirectory();
            case "isRegularFile":
                return attributes.isRegularFile();
            case "isSymbolicLink":
                return attributes.isSymbolicLink();
            case "isOther":
                return attributes.isOther();
            case "permissions":
                return attributes.permissions();
            case "owner":
            case "group":
                return attributes.owner();
            default:
                return attributes.lastModifiedTime();
        }
    }

    @SuppressWarnings("unchecked")
    void set(String attribute, Object value) throws IOException {
        if (attribute.equals("lastModifiedTime")) {
            setTimes((FileTime) value, null, null);
        } else if (attribute.equals("lastAccessTime") || attribute.equals("creationTime")) {
            readAttributes();
        } else if (attribute.equals("permissions") && name.equals("posix")) {
            setPermissions((Set<PosixFilePermission>) value);
        } else if ((attribute.equals("owner") || attribute.equals("group")) && !name.equals("basic")) {
            setOwner((UserPrincipal) value);
        } else {
            throw new IllegalArgumentException("'" + name + ":" + attribute + "' not recognized");
        }
    }
}
