package sun.nio.fs;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import wkheap.Disk;

/** The exceptions for `Disk`'s failures. */
final class DiskErrors {
    private DiskErrors() {}

    static int check(int answer, Path path) throws FileSystemException {
        return check(answer, path, null);
    }

    static int check(int answer, Path path, Path otherPath) throws FileSystemException {
        if (answer >= 0) return answer;
        String file = path.toString();
        String other = otherPath == null ? null : otherPath.toString();
        if (answer == Disk.MISSING) throw new NoSuchFileException(file, other, null);
        if (answer == Disk.EXISTS) throw new FileAlreadyExistsException(file, other, null);
        if (answer == Disk.DENIED) throw new AccessDeniedException(file, other, null);
        String cause = Disk.cause(answer);
        if (answer < Disk.DENIED) throw new AccessDeniedException(file, other, cause.substring(cause.indexOf(':') + 2));
        if (answer == Disk.LOOP) cause = cause.concat(" or unable to access attributes of symbolic link");
        throw new FileSystemException(file, other, cause);
    }
}
