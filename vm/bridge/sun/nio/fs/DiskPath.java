package sun.nio.fs;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.ProviderMismatchException;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import wkheap.Disk;
import wkheap.Lacking;
import wkheap.PathText;

/** A path by Unix's rules. It keeps nothing but its text. */
final class DiskPath implements Path {
    private static final String HEX = "0123456789ABCDEF";

    final String text;

    DiskPath(String tidyText) {
        text = tidyText;
    }

    static DiskPath parse(String text) {
        if (text.indexOf(0) >= 0) throw new InvalidPathException(text, "Nul character not allowed");
        return new DiskPath(PathText.tidy(text));
    }

    static DiskPath of(Path path) {
        if (Objects.requireNonNull(path) instanceof DiskPath) return (DiskPath) path;
        throw new ProviderMismatchException();
    }

    /** As `Disk` takes it. */
    static String name(Path path) {
        String text = of(path).text;
        return text.isEmpty() ? "." : text;
    }

    private static DiskPath of(boolean isAbsolute, List<String> names) {
        return new DiskPath((isAbsolute ? "/" : "").concat(String.join("/", names)));
    }

    /** The empty path has none here, though it counts as having one. */
    private List<String> names() {
        List<String> names = new ArrayList<>();
        for (int start = isAbsolute() ? 1 : 0, end; start < text.length(); start = end + 1) {
            end = text.indexOf('/', start);
            if (end < 0) end = text.length();
            names.add(text.substring(start, end));
        }
        return names;
    }

    public FileSystem getFileSystem() {
        return DiskFileSystem.INSTANCE;
    }

    public boolean isAbsolute() {
        return text.startsWith("/");
    }

    public Path getRoot() {
        return isAbsolute() ? new DiskPath("/") : null;
    }

    public Path getFileName() {
        return text.equals("/") ? null : new DiskPath(PathText.name(text));
    }

    public Path getParent() {
        String parent = PathText.parent(text);
        return parent == null ? null : new DiskPath(parent);
    }

    public int getNameCount() {
        return text.isEmpty() ? 1 : names().size();
    }

    public Path getName(int index) {
        return subpath(index, index + 1);
    }

    public Path subpath(int start, int end) {
        if (start < 0 || end <= start || end > getNameCount()) throw new IllegalArgumentException();
        return text.isEmpty() ? this : of(false, names().subList(start, end));
    }

    public boolean startsWith(Path other) {
        if (!(Objects.requireNonNull(other) instanceof DiskPath)) return false;
        String start = ((DiskPath) other).text;
        if (text.equals(start)) return true;
        return !start.isEmpty() && text.startsWith(start) && (start.equals("/") || text.charAt(start.length()) == '/');
    }

    public boolean endsWith(Path other) {
        if (!(Objects.requireNonNull(other) instanceof DiskPath)) return false;
        String end = ((DiskPath) other).text;
        return text.equals(end) || !end.isEmpty() && !other.isAbsolute() && text.endsWith("/".concat(end));
    }

    public DiskPath normalize() {
        List<String> kept = new ArrayList<>();
        for (String name : names()) {
            int last = kept.size() - 1;
            if (!name.equals("..")) {
                if (!name.equals(".")) kept.add(name);
            } else if (last >= 0 && !kept.get(last).equals("..")) {
                kept.remove(last);
            } else if (!isAbsolute()) {
                kept.add(name);
            }
        }
        return of(isAbsolute(), kept);
    }

    public Path resolve(Path other) {
        DiskPath child = of(other);
        return child.isAbsolute() || text.isEmpty() ? child : new DiskPath(PathText.join(text, child.text));
    }

    public Path relativize(Path other) {
        DiskPath target = of(other);
        if (equals(target)) return new DiskPath("");
        if (isAbsolute() != target.isAbsolute())
            throw new IllegalArgumentException("'other' is different type of Path");
        if (text.isEmpty()) return target;
        List<String> from = normalize().names();
        List<String> to = target.normalize().names();
        while (!from.isEmpty() && !to.isEmpty() && from.get(0).equals(to.get(0))) {
            from.remove(0);
            to.remove(0);
        }
        if (from.contains(".."))
            throw new IllegalArgumentException("Unable to compute relative  path from " + this + " to " + other);
        for (int i = 0; i < from.size(); i++) to.add(0, "..");
        return of(false, to);
    }

    public URI toUri() {
        StringBuilder uri = new StringBuilder("file://");
        for (byte b : PathText.absolute(text).getBytes(StandardCharsets.UTF_8)) {
            if (b > 0 && (Character.isLetterOrDigit(b) || "/-_.!~*'():@&=+$,;".indexOf(b) >= 0)) {
                uri.append((char) b);
            } else {
                uri.append('%').append(HEX.charAt(b >> 4 & 15)).append(HEX.charAt(b & 15));
            }
        }
        if (!text.equals("/") && Disk.kind(name(this), true) == Disk.FOLDER) uri.append('/');
        return URI.create(uri.toString());
    }

    public Path toAbsolutePath() {
        return isAbsolute() ? this : new DiskPath(PathText.absolute(text));
    }

    public Path toRealPath(LinkOption... options) throws IOException {
        boolean follows = DiskProvider.follows(options);
        DiskErrors.check(Disk.kind(name(this), follows), this);
        if (follows) return new DiskPath(Disk.canonical(name(this)));
        Path real = new DiskPath(isAbsolute() ? "/" : Disk.workingFolder());
        for (String name : names()) {
            if (name.equals("..") && Disk.kind(name(real), false) != Disk.LINK) {
                real = real.getParent() == null ? real : real.getParent();
            } else if (!name.equals(".")) {
                real = real.resolve(new DiskPath(name));
            }
        }
        return real;
    }

    public File toFile() {
        return new File(text);
    }

    public WatchKey register(WatchService watcher, WatchEvent.Kind<?>[] events, WatchEvent.Modifier... modifiers) {
        throw new Lacking("watch services");
    }

    /** In the order of UTF-8's bytes. */
    public int compareTo(Path other) {
        byte[] own = text.getBytes(StandardCharsets.UTF_8);
        byte[] theirs = ((DiskPath) other).text.getBytes(StandardCharsets.UTF_8);
        for (int i = 0; i < own.length && i < theirs.length; i++) {
            if (own[i] != theirs[i]) return (own[i] & 0xFF) - (theirs[i] & 0xFF);
        }
        return own.length - theirs.length;
    }

    public boolean equals(Object other) {
        return other instanceof DiskPath && text.equals(((DiskPath) other).text);
    }

    public int hashCode() {
        int hash = 0;
        for (byte b : text.getBytes(StandardCharsets.UTF_8)) hash = 31 * hash + (b & 0xFF);
        return hash;
    }

    public String toString() {
        return text;
    }
}
