package sun.nio.fs;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import sun.nio.ch.FileChannelImpl;
import wkheap.Bounds;
import wkheap.Disk;

/** Gathers the options for a file and opens it. Its streams need no channel or buffer. */
final class Opening {
    private final Path path;
    private int how = Disk.OR_FOLDER;
    private boolean isDoomed;

    Opening(Path path) {
        this.path = DiskPath.of(path);
    }

    private void add(OpenOption option) {
        if (option == StandardOpenOption.READ) how |= Disk.READ;
        else if (option == StandardOpenOption.WRITE) how |= Disk.WRITE;
        else if (option == StandardOpenOption.APPEND) how |= Disk.APPEND;
        else if (option == StandardOpenOption.CREATE) how |= Disk.CREATE;
        else if (option == StandardOpenOption.CREATE_NEW) how |= Disk.NEW;
        else if (option == StandardOpenOption.TRUNCATE_EXISTING) how |= Disk.TRUNCATE;
        else if (option == StandardOpenOption.DELETE_ON_CLOSE) isDoomed = true;
        else if (option == LinkOption.NOFOLLOW_LINKS) how |= Disk.NO_LINK;
        else if (!(option instanceof StandardOpenOption))
            throw new UnsupportedOperationException(option.toString().concat(" not supported"));
    }

    private boolean has(int flag) {
        return (how & flag) != 0;
    }

    private int open(int mode) throws IOException {
        if (has(Disk.APPEND)) {
            if (has(Disk.READ)) throw new IllegalArgumentException("READ + APPEND not allowed");
            if (has(Disk.TRUNCATE)) throw new IllegalArgumentException("APPEND + TRUNCATE_EXISTING not allowed");
            how |= Disk.WRITE;
        }
        if (!has(Disk.WRITE)) how = how & ~(Disk.CREATE | Disk.NEW) | Disk.READ;
        if (isDoomed) how |= Disk.NO_LINK;
        int handle = Disk.open(DiskPath.name(path), how, mode);
        if (handle == Disk.LOOP && has(Disk.NO_LINK))
            throw new IOException(Disk.cause(handle).concat(" (NOFOLLOW_LINKS specified)"));
        DiskErrors.check(handle, path);
        if (isDoomed) Disk.remove(DiskPath.name(path));
        return handle;
    }

    FileChannel channel(Set<? extends OpenOption> options, int mode) throws IOException {
        for (OpenOption option : options) add(option);
        return new FileChannelImpl(open(mode), has(Disk.READ), has(Disk.WRITE), null);
    }

    InputStream input(OpenOption[] options) throws IOException {
        for (OpenOption option : options) {
            add(option);
            if (has(Disk.WRITE | Disk.APPEND)) throw new UnsupportedOperationException("'" + option + "' not allowed");
        }
        return new Input(open(0));
    }

    OutputStream output(OpenOption[] options) throws IOException {
        how |= options.length == 0 ? Disk.WRITE | Disk.CREATE | Disk.TRUNCATE : Disk.WRITE;
        for (OpenOption option : options) add(option);
        if (has(Disk.READ)) throw new IllegalArgumentException("READ not allowed");
        return new Output(open(0666));
    }

    static int checkOpen(int handle) throws IOException {
        if (handle < 0) throw new ClosedChannelException();
        return handle;
    }

    private static final class Input extends InputStream {
        private int handle;

        Input(int handle) {
            this.handle = handle;
        }

        public int read() throws IOException {
            return Disk.checked(Disk.readByte(checkOpen(handle)));
        }

        public int read(byte[] b, int off, int len) throws IOException {
            Bounds.slice(off, len, b.length);
            return len == 0 ? 0 : Disk.checked(Disk.read(checkOpen(handle), Disk.HERE, b, off, len));
        }

        public byte[] readAllBytes() throws IOException {
            byte[] all = new byte[available()];
            read(all, 0, all.length);
            return all;
        }

        public int available() throws IOException {
            return Disk.checked(Disk.available(checkOpen(handle)));
        }

        public long skip(long n) throws IOException {
            long start = Disk.position(checkOpen(handle));
            long step = Math.max(-start, Math.min(n, Disk.size(handle) - start));
            Disk.seek(handle, start + step);
            return step;
        }

        public void close() throws IOException {
            Disk.checked(Disk.close(handle));
            handle = -1;
        }
    }

    private static final class Output extends OutputStream {
        private int handle;

        Output(int handle) {
            this.handle = handle;
        }

        public void write(int b) throws IOException {
            Disk.checked(Disk.writeByte(checkOpen(handle), b));
        }

        public void write(byte[] b, int off, int len) throws IOException {
            Bounds.slice(off, len, b.length);
            if (len > 0) Disk.checked(Disk.write(checkOpen(handle), Disk.HERE, b, off, len));
        }

        public void close() throws IOException {
            Disk.checked(Disk.close(handle));
            handle = -1;
        }
    }
}
