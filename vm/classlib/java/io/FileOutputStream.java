package java.io;

import java.util.Objects;
import wkheap.Disk;

public class FileOutputStream extends OutputStream {
    private final FileDescriptor fd;

    public FileOutputStream(String name) throws FileNotFoundException {
        this(new File(name), false);
    }

    public FileOutputStream(String name, boolean append) throws FileNotFoundException {
        this(new File(name), append);
    }

    public FileOutputStream(File file) throws FileNotFoundException {
        this(file, false);
    }

    public FileOutputStream(File file, boolean append) throws FileNotFoundException {
        int how = Disk.WRITE | Disk.CREATE | (append ? Disk.APPEND : Disk.TRUNCATE);
        fd = new FileDescriptor(Disk.openStream(file.getPath(), how));
    }

    public FileOutputStream(FileDescriptor fd) {
        this.fd = Objects.requireNonNull(fd);
    }

    public final FileDescriptor getFD() throws IOException {
        return fd;
    }

    public void write(int b) throws IOException {
        fd.write(b);
    }

    public void write(byte[] b) throws IOException {
        fd.write(b, 0, b.length);
    }

    public void write(byte[] b, int off, int len) throws IOException {
        fd.write(b, off, len);
    }

    public void close() throws IOException {
        fd.close();
    }
}
