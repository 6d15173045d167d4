package wkheap;

import java.io.FileNotFoundException;
import java.io.IOException;

/**
 * The VM's files. It checks every path and handle itself, but callers check the bounds of arrays.
 * A number below -1 is a failure, which `cause` explains. Handles 0, 1 and 2 are the standard streams.
 */
public final class Disk {
    public static final String TEMPORARY = "/wkheap-tmp";
    public static final long TOTAL_BYTES = 1 << 30;

    // How to open a file.
    public static final int READ = 1;
    public static final int WRITE = 2;
    public static final int APPEND = 4;
    public static final int CREATE = 8;
    public static final int NEW = 16;
    public static final int TRUNCATE = 32;
    public static final int NO_LINK = 64;
    public static final int OR_FOLDER = 128;

    // Kinds.
    public static final int FILE = 0;
    public static final int FOLDER = 1;
    public static final int LINK = 2;
    public static final int OTHER = 3;

    // The places of the facts that `describe` gives.
    public static final int SIZE = 0;
    public static final int MODIFIED = 1;
    public static final int MODE = 2;
    public static final int KEY = 3;

    // Failures.
    public static final int MISSING = -2;
    public static final int EXISTS = -3;
    public static final int NOT_FOLDER = -4;
    public static final int NOT_EMPTY = -6;
    public static final int LOOP = -7;
    /** Those below it are denials too, with a reason of wkheap's. */
    public static final int DENIED = -22;

    /** In place of a position: the handle's own, which then advances. */
    public static final long HERE = -1;

    private static long temporaries;

    private Disk() {}

    /** Opens as the streams of java.io do. */
    public static int openStream(String path, int how) throws FileNotFoundException {
        if (path.indexOf(0) >= 0) throw new FileNotFoundException("Invalid file path");
        int handle = open(path, how, 0666);
        if (handle < 0) throw new FileNotFoundException(path + " (" + cause(handle) + ")");
        return handle;
    }

    public static int checked(int answer) throws IOException {
        if (answer < -1) throw new IOException(cause(answer));
        return answer;
    }

    public static long checked(long answer) throws IOException {
        if (answer < -1) throw new IOException(cause((int) answer));
        return answer;
    }

    /** Digits for the name of a temporary file. They are the same in every run. */
    public static synchronized long nextTemporary() {
        return ++temporaries * 0x9E3779B97F4A7C15L >>> 1;
    }

    public static native String cause(int failure);
    public static native String workingFolder();
    public static native long freeBytes();

    /** The mode is for a file that is made. */
    public static native int open(String path, int how, int mode);
    /** The handle's size is the number of names, which are sorted. */
    public static native int openFolder(String path);
    /** Returns null past the last. */
    public static native String nameAt(int handle, int index);
    public static native int close(int handle);
    /** Returns -1 at the end. The length must not be 0. */
    public static native int read(int handle, long position, byte[] b, int off, int len);
    public static native int readByte(int handle);
    public static native int write(int handle, long position, byte[] b, int off, int len);
    public static native int writeByte(int handle, int b);
    public static native long position(int handle);
    public static native int seek(int handle, long position);
    public static native long size(int handle);
    public static native int available(int handle);
    public static native int resize(int handle, long size);
    /** The same for all handles and names of one file. */
    public static native int key(int handle);

    public static native int kind(String path, boolean follows);
    /** Returns the kind, and as many facts as there is room for. */
    public static native int describe(String path, boolean follows, long[] facts);
    /** The bits are the owner's in a mode. */
    public static native int checkAccess(String path, int bits);
    public static native String canonical(String path);
    /** Returns null unless it is a link. */
    public static native String target(String path);
    public static native int makeFolder(String path, int mode);
    public static native int makeLink(String path, String target);
    public static native int addName(String existing, String path);
    public static native int rename(String from, String to);
    public static native int copy(String from, String to, boolean follows, boolean keepsTime);
    public static native int remove(String path);
    public static native void removeAtExit(String path);
    public static native int setModified(String path, boolean follows, long time);
    public static native int changeMode(String path, int cleared, int added);
}
