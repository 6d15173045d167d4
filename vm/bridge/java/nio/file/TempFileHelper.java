package java.nio.file;

import java.io.IOException;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import wkheap.Disk;

/** It needs no SecureRandom. */
final class TempFileHelper {
    private TempFileHelper() {}

    static Path createTempFile(Path folder, String prefix, String suffix, FileAttribute<?>[] attributes)
            throws IOException {
        return create(folder, prefix, suffix == null ? ".tmp" : suffix, false, attributes);
    }

    static Path createTempDirectory(Path folder, String prefix, FileAttribute<?>[] attributes) throws IOException {
        return create(folder, prefix, "", true, attributes);
    }

    private static Path create(Path folder, String prefix, String suffix, boolean isFolder,
            FileAttribute<?>[] attributes) throws IOException {
        if (folder == null) folder = Paths.get(Disk.TEMPORARY);
        if (attributes.length == 0 && folder.getFileSystem() == FileSystems.getDefault()) {
            String rights = isFolder ? "rwx------" : "rw-------";
            attributes = new FileAttribute<?>[] {
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(rights))
            };
        }
        while (true) {
            Path name = folder.getFileSystem().getPath((prefix == null ? "" : prefix) + Disk.nextTemporary() + suffix);
            if (name.getParent() != null) throw new IllegalArgumentException("Invalid prefix or suffix");
            Path path = folder.resolve(name);
            try {
                return isFolder ? Files.createDirectory(path, attributes) : Files.createFile(path, attributes);
            } catch (FileAlreadyExistsException taken) {
                // An earlier run has left it.
            }
        }
    }
}
