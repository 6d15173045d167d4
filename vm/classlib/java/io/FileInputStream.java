package java.io;

import java.util.Objects;
import wkheap.Disk;

public class FileInputStream extends InputStream {
    private final FileDescriptor fd;

    public FileInputStream(String name) throws FileNotFoundException {
        this(new File(name));
    }

    public FileInputStream(File file) throws FileNotFoundException {
        this(new FileDescriptor(Disk.openStream(file.getPath(), Disk.READ)));
    }

    public FileInputStream(FileDescriptor fd) {
        this.fd = Objects.requireNonNull(fd);
    }

    public final FileDescriptor getFD() throws IOException {
        return fd;
    }

    public int read() throws IOException {
        return fd.read();
    }

    public int read(byte[] b) throws IOException {
        return fd.read(b, 0, b.length);
    }

    public int read(byte[] b, int off, int len) throws IOException {
        return fd.read(b, off, len);
    }

    /** A file's size is known, so the result is the only large allocation. */
    public byte[] readAllBytes() throws IOException {
        if (fd.open() == 0 || getClass() != FileInputStream.class) return super.readAllBytes();
        byte[] all = new byte[available()];
        fd.read(all, 0, all.length);
        return all;
    }

    public long skip(long n) throws IOException {
        if (fd.open() == 0) return super.skip(n);
        Disk.checked(Disk.seek(fd.handle, Disk.checked(Disk.position(fd.handle)) + n));
        return n;
    }

    public int available() throws IOException {
        return Disk.checked(Disk.available(fd.open()));
    }

    public void close() throws IOException {
        fd.close();
    }
}
