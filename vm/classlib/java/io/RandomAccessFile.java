package java.io;

import wkheap.Disk;

public class RandomAccessFile implements DataOutput, DataInput, Closeable {
    final boolean writes;
    private final FileDescriptor fd;
    // They hold no buffer, and reach the file through this object, whose subclass may have one.
    private DataInputStream input;
    private DataOutputStream output;

    public RandomAccessFile(String name, String mode) throws FileNotFoundException {
        this(new File(name), mode);
    }

    public RandomAccessFile(File file, String mode) throws FileNotFoundException {
        writes = mode.equals("rw") || mode.equals("rws") || mode.equals("rwd");
        if (!writes && !mode.equals("r")) {
            throw new IllegalArgumentException(
                    "Illegal mode \"" + mode + "\" must be one of \"r\", \"rw\", \"rws\", or \"rwd\"");
        }
        int how = writes ? Disk.READ | Disk.WRITE | Disk.CREATE : Disk.READ;
        fd = new FileDescriptor(Disk.openStream(file.getPath(), how));
    }

    private DataInputStream input() {
        if (input != null) return input;
        return input = new DataInputStream(new InputStream() {
            public int read() throws IOException {
                return RandomAccessFile.this.read();
            }

            public int read(byte[] b, int off, int len) throws IOException {
                return RandomAccessFile.this.read(b, off, len);
            }
        });
    }

    private DataOutputStream output() {
        if (output != null) return output;
        return output = new DataOutputStream(new OutputStream() {
            public void write(int b) throws IOException {
                RandomAccessFile.this.write(b);
            }

            public void write(byte[] b, int off, int len) throws IOException {
                RandomAccessFile.this.write(b, off, len);
            }
        });
    }

    public final FileDescriptor getFD() throws IOException {
        return fd;
    }

    public long getFilePointer() throws IOException {
        return Disk.checked(Disk.position(fd.open()));
    }

    public void seek(long position) throws IOException {
        if (position < 0) throw new IOException("Negative seek offset");
        Disk.checked(Disk.seek(fd.open(), position));
    }

    public long length() throws IOException {
        return Disk.checked(Disk.size(fd.open()));
    }

    public void setLength(long length) throws IOException {
        Disk.checked(Disk.resize(fd.open(), length));
    }

    public int skipBytes(int n) throws IOException {
        if (n <= 0) return 0;
        long start = getFilePointer();
        long end = Math.min(start + n, length());
        seek(end);
        return (int) (end - start);
    }

    public final String readLine() throws IOException {
        int c = read();
        if (c < 0) return null;
        StringBuilder line = new StringBuilder();
        for (; c >= 0 && c != '\n' && c != '\r'; c = read()) line.append((char) c);
        if (c == '\r') {
            long next = getFilePointer();
            if (read() != '\n') seek(next);
        }
        return line.toString();
    }

    public void close() throws IOException {
        fd.close();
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

    public void write(int b) throws IOException {
        fd.write(b);
    }

    public void write(byte[] b) throws IOException {
        fd.write(b, 0, b.length);
    }

    public void write(byte[] b, int off, int len) throws IOException {
        fd.write(b, off, len);
    }

    public final void readFully(byte[] b) throws IOException {
        readFully(b, 0, b.length);
    }

    public final void readFully(byte[] b, int off, int len) throws IOException {
        input().readFully(b, off, len);
    }

    public final boolean readBoolean() throws IOException {
        return input().readBoolean();
    }

    public final byte readByte() throws IOException {
        return input().readByte();
    }

    public final int readUnsignedByte() throws IOException {
        return input().readUnsignedByte();
    }

    public final short readShort() throws IOException {
        return input().readShort();
    }

    public final int readUnsignedShort() throws IOException {
        return input().readUnsignedShort();
    }

    public final char readChar() throws IOException {
        return input().readChar();
    }

    public final int readInt() throws IOException {
        return input().readInt();
    }

    public final long readLong() throws IOException {
        return input().readLong();
    }

    public final float readFloat() throws IOException {
        return input().readFloat();
    }

    public final double readDouble() throws IOException {
        return input().readDouble();
    }

    public final String readUTF() throws IOException {
        return input().readUTF();
    }

    public final void writeBoolean(boolean value) throws IOException {
        output().writeBoolean(value);
    }

    public final void writeByte(int value) throws IOException {
        output().writeByte(value);
    }

    public final void writeShort(int value) throws IOException {
        output().writeShort(value);
    }

    public final void writeChar(int value) throws IOException {
        output().writeChar(value);
    }

    public final void writeInt(int value) throws IOException {
        output().writeInt(value);
    }

    public final void writeLong(long value) throws IOException {
        output().writeLong(value);
    }

    public final void writeFloat(float value) throws IOException {
        output().writeFloat(value);
    }

    public final void writeDouble(double value) throws IOException {
        output().writeDouble(value);
    }

    public final void writeBytes(String value) throws IOException {
        output().writeBytes(value);
    }

    public final void writeChars(String value) throws IOException {
        output().writeChars(value);
    }

    public final void writeUTF(String value) throws IOException {
        output().writeUTF(value);
    }
}
