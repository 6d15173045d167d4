package sun.nio.fs;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.LinkOption;
import java.nio.file.NotLinkException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.spi.FileSystemProvider;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import wkheap.Disk;
import wkheap.Lacking;
import wkheap.bridge.FileUris;

/** The default provider. It fails as the JDK's does on Linux. */
final class DiskProvider extends FileSystemProvider {
    static boolean follows(LinkOption[] options) {
        for (LinkOption option : options) Objects.requireNonNull(option);
        return options.length == 0;
    }

    public String getScheme() {
        return "file";
    }

    public FileSystem newFileSystem(URI uri, Map<String, ?> environment) {
        getFileSystem(uri);
        throw new FileSystemAlreadyExistsException();
    }

    public FileSystem getFileSystem(URI uri) {
        if (!getPath(uri).toString().equals("/")) throw new IllegalArgumentException("Path component should be '/'");
        return DiskFileSystem.INSTANCE;
    }

    public Path getPath(URI uri) {
        return DiskPath.parse(FileUris.path(uri));
    }

    public InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        return new Opening(path).input(options);
    }

    public OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        return new Opening(path).output(options);
    }

    public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
            throws IOException {
        return new Opening(path).channel(options, DiskAttributes.mode(0666, attributes));
    }

    public SeekableByteChannel newByteChannel(
            Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
        return newFileChannel(path, options, attributes);
    }

    public AsynchronousFileChannel newAsynchronousFileChannel(
            Path path, Set<? extends OpenOption> options, ExecutorService executor, FileAttribute<?>... attributes) {
        throw new Lacking("asynchronous channels");
    }

    public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        return new DiskListing(folder, Objects.requireNonNull(filter));
    }

    public void createDirectory(Path path, FileAttribute<?>... attributes) throws IOException {
        DiskErrors.check(Disk.makeFolder(DiskPath.name(path), DiskAttributes.mode(0777, attributes)), path);
    }

    public void createSymbolicLink(Path link, Path target, FileAttribute<?>... attributes) throws IOException {
        if (attributes.length > 0) {
            throw new UnsupportedOperationException(
                    "Initial file attributes not supported when creating symbolic link");
        }
        DiskErrors.check(Disk.makeLink(DiskPath.name(link), DiskPath.of(target).text), link);
    }

    public void createLink(Path link, Path existing) throws IOException {
        DiskErrors.check(Disk.addName(DiskPath.name(existing), DiskPath.name(link)), link, existing);
    }

    public Path readSymbolicLink(Path link) throws IOException {
        DiskErrors.check(Disk.kind(DiskPath.name(link), false), link);
        String target = Disk.target(DiskPath.name(link));
        if (target == null) throw new NotLinkException(link.toString());
        return DiskPath.parse(target);
    }

    public void delete(Path path) throws IOException {
        int answer = Disk.remove(DiskPath.name(path));
        if (answer == Disk.NOT_EMPTY) throw new DirectoryNotEmptyException(path.toString());
        DiskErrors.check(answer, path);
    }

    public void copy(Path source, Path target, CopyOption... options) throws IOException {
        boolean follows = true;
        boolean replaces = false;
        boolean keeps = false;
        for (CopyOption option : options) {
            if (option == LinkOption.NOFOLLOW_LINKS) follows = false;
            else if (option == StandardCopyOption.REPLACE_EXISTING) replaces = true;
            else if (option == StandardCopyOption.COPY_ATTRIBUTES) keeps = true;
            else throw new UnsupportedOperationException("Unsupported copy option: ".concat(option.toString()));
        }
        String from = DiskPath.name(source);
        int kind = DiskErrors.check(Disk.kind(from, follows), source);
        if (isSame(source, follows, target)) return;
        if (kind == Disk.FILE || kind == Disk.OTHER)
            Disk.close(DiskErrors.check(Disk.open(from, Disk.READ, 0), source));
        if (isTaken(target, replaces)) delete(target);
        DiskErrors.check(Disk.copy(from, DiskPath.name(target), follows, keeps), target);
    }

    public void move(Path source, Path target, CopyOption... options) throws IOException {
        boolean isAtomic = false;
        boolean replaces = false;
        for (CopyOption option : options) {
            if (option == StandardCopyOption.ATOMIC_MOVE) isAtomic = true;
            else if (option == StandardCopyOption.REPLACE_EXISTING) replaces = true;
            else if (option != LinkOption.NOFOLLOW_LINKS)
                throw new UnsupportedOperationException("Unsupported option: ".concat(option.toString()));
        }
        String from = DiskPath.name(source);
        if (!isAtomic) {
            int kind = DiskErrors.check(Disk.kind(from, false), source);
            if (isSame(source, false, target)) return;
            // A file that a rename can replace is kept if the rename is refused.
            boolean hasFolder = kind == Disk.FOLDER || Disk.kind(DiskPath.name(target), false) == Disk.FOLDER;
            if (isTaken(target, replaces) && hasFolder) delete(target);
        }
        DiskErrors.check(Disk.rename(from, DiskPath.name(target)), source, target);
    }

    private static boolean isSame(Path source, boolean follows, Path target) throws IOException {
        return Disk.kind(DiskPath.name(target), false) >= 0
                && new DiskAttributes(source, follows).fileKey().equals(new DiskAttributes(target, false).fileKey());
    }

    private static boolean isTaken(Path target, boolean replaces) throws IOException {
        if (Disk.kind(DiskPath.name(target), false) < 0) return false;
        if (!replaces) throw new FileAlreadyExistsException(target.toString());
        return true;
    }

    public boolean isSameFile(Path one, Path other) throws IOException {
        if (DiskPath.of(one).equals(Objects.requireNonNull(other))) return true;
        return other instanceof DiskPath
                && new DiskAttributes(one, true).fileKey().equals(new DiskAttributes(other, true).fileKey());
    }

    public boolean isHidden(Path path) {
        Path name = DiskPath.of(path).getFileName();
        return name != null && name.toString().startsWith(".");
    }

    public FileStore getFileStore(Path path) throws IOException {
        checkAccess(path);
        return DiskStore.INSTANCE;
    }

    public void checkAccess(Path path, AccessMode... modes) throws IOException {
        int bits = 0;
        for (AccessMode mode : modes) bits |= 0400 >> mode.ordinal();
        String name = DiskPath.name(path);
        DiskErrors.check(bits == 0 ? Disk.kind(name, true) : Disk.checkAccess(name, bits), path);
    }

    public <V extends FileAttributeView> V getFileAttributeView(Path path, Class<V> type, LinkOption... options) {
        if (!DiskView.isOffered(type)) return null;
        String name = type == BasicFileAttributeView.class ? "basic"
                : type == PosixFileAttributeView.class ? "posix" : "owner";
        return type.cast(new DiskView(path, follows(options), name));
    }

    public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        if (type != BasicFileAttributes.class && type != PosixFileAttributes.class) throw new Lacking(type.getName());
        return type.cast(new DiskAttributes(path, follows(options)));
    }

    private static DiskView view(Path path, String names, LinkOption[] options) {
        int colon = names.indexOf(':');
        if (colon == 0) throw new IllegalArgumentException(names);
        return new DiskView(path, follows(options), colon < 0 ? "basic" : names.substring(0, colon));
    }

    public Map<String, Object> readAttributes(Path path, String names, LinkOption... options) throws IOException {
        return view(path, names, options).read(names.substring(names.indexOf(':') + 1));
    }

    public void setAttribute(Path path, String name, Object value, LinkOption... options) throws IOException {
        view(path, name, options).set(name.substring(name.indexOf(':') + 1), value);
    }
}
