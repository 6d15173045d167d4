package sun.nio.fs;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.NoSuchElementException;
import wkheap.Disk;

/** The names wait outside the heap, so a folder of any size can be listed. */
final class DiskListing implements DirectoryStream<Path> {
    private final Path folder;
    private final Filter<? super Path> filter;
    private int handle;
    private boolean isTaken;

    DiskListing(Path folder, Filter<? super Path> filter) throws IOException {
        this.folder = folder;
        this.filter = filter;
        handle = Disk.openFolder(DiskPath.name(folder));
        if (handle == Disk.NOT_FOLDER) throw new NotDirectoryException(folder.toString());
        DiskErrors.check(handle, folder);
    }

    public Iterator<Path> iterator() {
        if (handle < 0) throw new IllegalStateException("Directory stream is closed");
        if (isTaken) throw new IllegalStateException("Iterator already obtained");
        isTaken = true;
        return new Iterator<Path>() {
            private int index;
            private Path ahead;

            public synchronized boolean hasNext() {
                try {
                    for (String name; ahead == null && (name = Disk.nameAt(handle, index)) != null;) {
                        index++;
                        Path path = folder.resolve(new DiskPath(name));
                        if (filter == null || filter.accept(path)) ahead = path;
                    }
                } catch (IOException e) {
                    throw new DirectoryIteratorException(e);
                }
                return ahead != null;
            }

            public synchronized Path next() {
                if (!hasNext()) throw new NoSuchElementException();
                Path path = ahead;
                ahead = null;
                return path;
            }
        };
    }

    public void close() {
        Disk.close(handle);
        handle = -1;
    }
}
