package sun.nio.fs;

import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.WatchService;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.Collections;
import java.util.Set;
import java.util.regex.Pattern;
import wkheap.Lacking;

final class DiskFileSystem extends FileSystem {
    static final DiskFileSystem INSTANCE = new DiskFileSystem();

    private final DiskProvider provider = new DiskProvider();

    public FileSystemProvider provider() {
        return provider;
    }

    public void close() {
        throw new UnsupportedOperationException();
    }

    public boolean isOpen() {
        return true;
    }

    public boolean isReadOnly() {
        return false;
    }

    public String getSeparator() {
        return "/";
    }

    public Iterable<Path> getRootDirectories() {
        return Collections.singletonList(new DiskPath("/"));
    }

    public Iterable<FileStore> getFileStores() {
        return Collections.singletonList(DiskStore.INSTANCE);
    }

    public Set<String> supportedFileAttributeViews() {
        return Set.of("basic", "posix", "owner");
    }

    public Path getPath(String first, String... more) {
        for (String name : more) {
            if (!name.isEmpty()) first = first.isEmpty() ? name : first + '/' + name;
        }
        return DiskPath.parse(first);
    }

    public PathMatcher getPathMatcher(String syntaxAndPattern) {
        int colon = syntaxAndPattern.indexOf(':');
        if (colon <= 0) throw new IllegalArgumentException();
        String syntax = syntaxAndPattern.substring(0, colon);
        String text = syntaxAndPattern.substring(colon + 1);
        if (syntax.equalsIgnoreCase("glob")) {
            text = Globs.toUnixRegexPattern(text);
        } else if (!syntax.equalsIgnoreCase("regex")) {
            throw new UnsupportedOperationException("Syntax '" + syntax + "' not recognized");
        }
        Pattern pattern = Pattern.compile(text);
        return path -> pattern.matcher(path.toString()).matches();
    }

    public UserPrincipalLookupService getUserPrincipalLookupService() {
        throw new Lacking("the owners of files");
    }

    public WatchService newWatchService() {
        throw new Lacking("watch services");
    }
}
