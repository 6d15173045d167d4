package java.io;

import java.util.ArrayList;
import java.util.Objects;
import wkheap.Disk;
import wkheap.PathText;

public class File implements Serializable, Comparable<File> {
    public static final char separatorChar = '/';
    public static final String separator = "/";
    public static final char pathSeparatorChar = ':';
    public static final String pathSeparator = ":";

    private static final int READABLE = 0400;
    private static final int WRITABLE = 0200;
    private static final int EXECUTABLE = 0100;
    private static final int MAX_NAME_CHARS = 255;

    String path;

    public File(String path) {
        this.path = PathText.tidy(path);
    }

    public File(String parent, String child) {
        child = PathText.tidy(child);
        path = parent == null ? child : PathText.join(parent.isEmpty() ? "/" : PathText.tidy(parent), child);
    }

    public File(File parent, String child) {
        this(parent == null ? null : parent.path, child);
    }

    public static File[] listRoots() {
        return new File[] {new File("/")};
    }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, null);
    }

    public static File createTempFile(String prefix, String suffix, File folder) throws IOException {
        if (prefix.length() < 3) {
            throw new IllegalArgumentException(
                    "Prefix string \"" + prefix + "\" too short: length must be at least 3");
        }
        prefix = new File(prefix).getName();
        while (true) {
            String end = Disk.nextTemporary() + (suffix == null ? ".tmp" : suffix);
            int room = Math.max(3, MAX_NAME_CHARS - end.length());
            String name = prefix.substring(0, Math.min(prefix.length(), room)).concat(end);
            File file = new File(folder == null ? Disk.TEMPORARY : folder.path, name);
            if (!name.equals(file.getName()) || file.path.indexOf(0) >= 0)
                throw new IOException("Unable to create temporary file, " + name);
            if (file.createNewFile()) return file;
        }
    }

    public String getPath() {
        return path;
    }

    public String getName() {
        return PathText.name(path);
    }

    public String getParent() {
        return PathText.parent(path);
    }

    public File getParentFile() {
        String parent = getParent();
        return parent == null ? null : new File(parent);
    }

    public boolean isAbsolute() {
        return path.startsWith("/");
    }

    public String getAbsolutePath() {
        return PathText.absolute(path);
    }

    public File getAbsoluteFile() {
        return new File(getAbsolutePath());
    }

    public String getCanonicalPath() throws IOException {
        checkValid();
        return Disk.canonical(path.isEmpty() ? "." : path);
    }

    public File getCanonicalFile() throws IOException {
        return new File(getCanonicalPath());
    }

    private void checkValid() throws IOException {
        if (path.indexOf(0) >= 0) throw new IOException("Invalid file path");
    }

    public boolean exists() {
        return Disk.kind(path, true) >= 0;
    }

    public boolean isFile() {
        return Disk.kind(path, true) == Disk.FILE;
    }

    public boolean isDirectory() {
        return Disk.kind(path, true) == Disk.FOLDER;
    }

    public boolean isHidden() {
        return getName().startsWith(".");
    }

    public boolean canRead() {
        return Disk.checkAccess(path, READABLE) == 0;
    }

    public boolean canWrite() {
        return Disk.checkAccess(path, WRITABLE) == 0;
    }

    public boolean canExecute() {
        return Disk.checkAccess(path, EXECUTABLE) == 0;
    }

    private long fact(int which) {
        long[] facts = new long[which + 1];
        Disk.describe(path, true, facts);
        return facts[which];
    }

    public long length() {
        return fact(Disk.SIZE);
    }

    public long lastModified() {
        return fact(Disk.MODIFIED);
    }

    public long getTotalSpace() {
        return exists() ? Disk.TOTAL_BYTES : 0;
    }

    public long getFreeSpace() {
        return exists() ? Disk.freeBytes() : 0;
    }

    public long getUsableSpace() {
        return getFreeSpace();
    }

    public boolean createNewFile() throws IOException {
        checkValid();
        int handle = Disk.open(path, Disk.WRITE | Disk.NEW, 0666);
        if (handle == Disk.EXISTS) return false;
        Disk.close(Disk.checked(handle));
        return true;
    }

    public boolean delete() {
        return Disk.remove(path) == 0;
    }

    public void deleteOnExit() {
        Disk.removeAtExit(path);
    }

    public boolean mkdir() {
        return Disk.makeFolder(path, 0777) == 0;
    }

    public boolean mkdirs() {
        int answer = Disk.makeFolder(path, 0777);
        if (answer == 0 || answer == Disk.EXISTS || answer < Disk.DENIED || path.indexOf(0) >= 0) return answer == 0;
        File whole = new File(Disk.canonical(path.isEmpty() ? "." : path));
        File parent = whole.getParentFile();
        return parent != null && (parent.mkdirs() || parent.exists()) && whole.mkdir();
    }

    public boolean renameTo(File target) {
        return Disk.rename(path, target.path) == 0;
    }

    public String[] list() {
        int handle = Disk.openFolder(path);
        if (handle < 0) return null;
        try {
            String[] names = new String[(int) Disk.size(handle)];
            for (int i = 0; i < names.length; i++) names[i] = Disk.nameAt(handle, i);
            return names;
        } finally {
            Disk.close(handle);
        }
    }

    public String[] list(FilenameFilter filter) {
        String[] names = list();
        if (names == null || filter == null) return names;
        ArrayList<String> kept = new ArrayList<>();
        for (String name : names) {
            if (filter.accept(this, name)) kept.add(name);
        }
        return kept.toArray(new String[kept.size()]);
    }

    private File[] children(String[] names) {
        if (names == null) return null;
        File[] files = new File[names.length];
        for (int i = 0; i < names.length; i++) files[i] = new File(this, names[i]);
        return files;
    }

    public File[] listFiles() {
        return children(list());
    }

    public File[] listFiles(FilenameFilter filter) {
        return children(list(filter));
    }

    public File[] listFiles(FileFilter filter) {
        File[] files = listFiles();
        if (files == null || filter == null) return files;
        ArrayList<File> kept = new ArrayList<>();
        for (File file : files) {
            if (filter.accept(file)) kept.add(file);
        }
        return kept.toArray(new File[kept.size()]);
    }

    public boolean setLastModified(long time) {
        if (time < 0) throw new IllegalArgumentException("Negative time");
        return Disk.setModified(path, true, time) == 0;
    }

    private boolean permit(int bit, boolean allowed, boolean ownerOnly) {
        int bits = ownerOnly ? bit : bit | bit >> 3 | bit >> 6;
        return Disk.changeMode(path, bits, allowed ? bits : 0) == 0;
    }

    public boolean setReadOnly() {
        return permit(WRITABLE, false, false);
    }

    public boolean setReadable(boolean allowed) {
        return setReadable(allowed, true);
    }

    public boolean setReadable(boolean allowed, boolean ownerOnly) {
        return permit(READABLE, allowed, ownerOnly);
    }

    public boolean setWritable(boolean allowed) {
        return setWritable(allowed, true);
    }

    public boolean setWritable(boolean allowed, boolean ownerOnly) {
        return permit(WRITABLE, allowed, ownerOnly);
    }

    public boolean setExecutable(boolean allowed) {
        return setExecutable(allowed, true);
    }

    public boolean setExecutable(boolean allowed, boolean ownerOnly) {
        return permit(EXECUTABLE, allowed, ownerOnly);
    }

    public int compareTo(File other) {
        return getPath().compareTo(Objects.requireNonNull(other).getPath());
    }

    public boolean equals(Object other) {
        return other instanceof File && compareTo((File) other) == 0;
    }

    public int hashCode() {
        return getPath().hashCode() ^ 1234321;
    }

    public String toString() {
        return getPath();
    }
}
