package java.nio.file;

import sun.nio.fs.DefaultFileSystemProvider;

final class FileSystemsPatch {
    public static FileSystem getDefault() {
        return DefaultFileSystemProvider.theFileSystem();
    }
}
