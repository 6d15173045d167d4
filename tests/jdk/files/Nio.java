import static java.nio.file.StandardOpenOption.*;

import java.io.*;
import java.nio.*;
import java.nio.channels.*;
import java.nio.charset.*;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.util.*;
import java.util.stream.*;

public class Nio extends Cases {
    static final Path DATA = Path.of("data");
    static final Path A = DATA.resolve("a.txt");

    static Object[] all(Stream<?> items) {
        try (items) {
            return sorted(items.toArray());
        }
    }

    static void paths() {
        String[] names = {"", "/", "a", "a/b", "/a/b", "../a", "a/./b/..", "/../a", "b"};
        for (String name : names) {
            Path p = Paths.get(name);
            show(name, () -> new Object[] {p.getParent(), p.getFileName(), p.getRoot(), p.getNameCount(),
                    p.normalize(), p.hashCode(), p.toAbsolutePath()});
            show("name", () -> p.subpath(0, 1));
            for (String other : names) {
                show(other, () -> new Object[] {p.resolve(other), p.resolveSibling(other), p.startsWith(other),
                        p.endsWith(other), p.compareTo(Path.of(other))});
                show("relative", () -> p.relativize(Path.of(other)));
            }
        }
        show("more", () -> Path.of("", "a/", "", "/b"));
        show("nul", () -> Path.of("a\0"));
        show("real", () -> new Object[] {DATA.resolve("inner/../a.txt").toRealPath(),
                DATA.resolve("inner").toRealPath(LinkOption.NOFOLLOW_LINKS)});
        Path odd = DATA.resolve("a b#\u00e9");
        show("uri", () -> new Object[] {DATA.toUri(), odd.toUri(), Path.of(odd.toUri()), odd.toFile().toURI(),
                new File(odd.toUri()).toPath()});
    }

    static void text() throws IOException {
        Path p = DATA.resolve("t.txt");
        show("write", () -> Files.readAllLines(Files.write(p, List.of("one", "\u00e9\u20ac"))));
        show("append", () -> Files.readString(Files.writeString(p, "three", APPEND)));
        show("lines", () -> all(Files.lines(p)));
        try (BufferedWriter out = Files.newBufferedWriter(p, StandardCharsets.ISO_8859_1)) {
            out.write("\u00e9 1.50");
        }
        show("bytes", () -> Files.readAllBytes(p));
        show("malformed", () -> Files.readString(p, StandardCharsets.US_ASCII));
        show("malformed", () -> all(Files.lines(p)));
        show("unmappable", () -> Files.write(p, List.of("\u20ac"), StandardCharsets.ISO_8859_1, APPEND));
        show("scanner", () -> new Scanner(p, "ISO-8859-1").skip("\\S").nextBigDecimal());
        show("tokens", () -> all(new Scanner(A).tokens()));
        show("find all", () -> all(new Scanner(FileChannel.open(A)).findAll("(\\w)\\w*").map(m -> m.group(1))));
        show("copy", () -> new Object[] {Files.copy(new ByteArrayInputStream(new byte[300]), DATA.resolve("z")),
                Files.copy(A, new ByteArrayOutputStream())});
        show("mismatch", () -> Files.mismatch(A, p));
        show("options", () -> Files.newInputStream(A, WRITE));
        show("options", () -> Files.newByteChannel(A, READ, APPEND));
        show("type", () -> Files.probeContentType(A));
    }

    static void folders() throws IOException {
        Files.createFile(Files.createDirectories(DATA.resolve("x/y/z")).resolve("f.java"));
        show("list", () -> all(Files.list(DATA)));
        show("walk", () -> all(Files.walk(DATA)));
        show("find", () -> all(Files.find(DATA, 2, (p, a) -> a.isRegularFile(), FileVisitOption.FOLLOW_LINKS)));
        show("glob", () -> all(StreamSupport.stream(Files.newDirectoryStream(DATA, "*.{txt,bin}").spliterator(),
                false)));
        PathMatcher sources = FileSystems.getDefault().getPathMatcher("glob:**/?.java");
        show("matcher", () -> all(Files.walk(DATA).filter(sources::matches)));
        Files.createSymbolicLink(DATA.resolve("x/y/up"), Path.of(".."));
        show("loop", () -> all(Files.walk(DATA.resolve("x"), FileVisitOption.FOLLOW_LINKS)));
        Files.walkFileTree(DATA.resolve("x"), new SimpleFileVisitor<Path>() {
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                Files.delete(file);
                return FileVisitResult.CONTINUE;
            }

            public FileVisitResult postVisitDirectory(Path folder, IOException e) throws IOException {
                return visitFile(folder, null);
            }
        });
        Path temporary = Files.createTempDirectory("t");
        Files.writeString(Files.createTempFile(temporary, null, null), "carried");
        Path inside = Files.list(temporary).findFirst().get();
        show("temporary", () -> new Object[] {Files.getPosixFilePermissions(inside).size(),
                Files.readString(Files.move(inside, DATA.resolve("carried"))), Files.deleteIfExists(temporary)});
    }

    static void attributes() throws IOException {
        Files.setLastModifiedTime(A, FileTime.fromMillis(86400000));
        Files.setPosixFilePermissions(A, PosixFilePermissions.fromString("rwxr-----"));
        Path copy = Files.copy(A, DATA.resolve("copy"), StandardCopyOption.COPY_ATTRIBUTES);
        show("kept", () -> new Object[] {Files.getLastModifiedTime(copy).toMillis(),
                PosixFilePermissions.toString(Files.getPosixFilePermissions(copy)), Files.isExecutable(copy)});
        show("named", () -> new TreeMap<>(Files.readAttributes(A, "size,isOther")));
        show("all", () -> new TreeSet<>(Files.readAttributes(A, "*").keySet()));
        show("unknown", () -> Files.getAttribute(A, "colour"));
        show("unknown", () -> Files.getAttribute(A, "acl:acl"));
        show("same", () -> new Object[] {Files.isSameFile(A, DATA.resolve("sub/../a.txt")), Files.isSameFile(A, copy),
                Files.isHidden(DATA.resolve(".x"))});
    }

    static void channels() throws IOException {
        Path p = DATA.resolve("c.bin");
        try (FileChannel c = FileChannel.open(p, CREATE_NEW, READ, WRITE)) {
            ByteBuffer direct = ByteBuffer.allocateDirect(600);
            show("write", () -> new Object[] {c.write(ByteBuffer.wrap(new byte[] {1, 2, 3})),
                    c.write(direct.putInt(300, 7).asReadOnlyBuffer(), 10), c.position(), c.size()});
            show("read", () -> new Object[] {c.read(direct), direct.getInt(307),
                    c.read(new ByteBuffer[] {ByteBuffer.allocate(4), ByteBuffer.allocate(9)}), c.read(direct.clear())});
            show("truncate", () -> new Object[] {c.truncate(5).position(), c.truncate(50).size(),
                    c.transferFrom(new FileInputStream(A.toFile()).getChannel(), 5, 4)});
            show("transfer", () -> c.transferTo(2, 99, new FileOutputStream("data/d.bin").getChannel()));
            FileLock lock = c.lock(0, 4, false);
            show("lock", () -> FileChannel.open(p, WRITE).tryLock());
            lock.release();
            show("lock", () -> new Object[] {lock.isValid(), c.tryLock().isValid()});
        }
        show("read only", () -> FileChannel.open(p).write(ByteBuffer.allocate(1)));
        show("streams", () -> Channels.newInputStream(Files.newByteChannel(p)).readAllBytes());
        try (Writer out = Channels.newWriter(Files.newByteChannel(p, APPEND), "UTF-8")) {
            out.write("\u00e9");
        }
        RandomAccessFile file = new RandomAccessFile(p.toFile(), "r");
        show("shared", () -> new Object[] {file.getChannel().position(9).size(), file.read()});
        file.getChannel().close();
        show("closed", file::read);
        Files.newByteChannel(DATA.resolve("gone"), CREATE, WRITE, DELETE_ON_CLOSE).close();
        Thread.currentThread().interrupt();
        show("interrupted", () -> FileChannel.open(p).size());
        Thread.interrupted();
    }

    static void others() throws Exception {
        LineNumberReader lines = new LineNumberReader(new FileReader(A.toFile()));
        show("numbers", () -> new Object[] {lines.readLine(), lines.read(), lines.lines().count(),
                lines.getLineNumber()});
        StreamTokenizer words = new StreamTokenizer(new StringReader("x 1.5 'q'"));
        while (words.nextToken() != StreamTokenizer.TT_EOF) System.out.println(words);
        show("sequence", () -> new SequenceInputStream(Files.newInputStream(A),
                new ByteArrayInputStream(new byte[2])).readAllBytes());
        PipedWriter sender = new PipedWriter();
        PipedReader receiver = new PipedReader(sender, 4);
        new Thread(() -> {
            try (sender) {
                sender.write("through a pipe");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }).start();
        show("pipe", () -> new BufferedReader(receiver).readLine());
        PipedInputStream in = new PipedInputStream();
        new PipedOutputStream(in).write(7);
        show("pipe", in::read);
        Properties stored = new Properties();
        Properties loaded = new Properties();
        stored.put("k<", "v\u00e9");
        ByteArrayOutputStream xml = new ByteArrayOutputStream();
        stored.storeToXML(xml, "note");
        loaded.loadFromXML(new ByteArrayInputStream(xml.toByteArray()));
        ByteArrayOutputStream serial = new ByteArrayOutputStream();
        new ObjectOutputStream(serial).writeObject(A.toFile());
        show("serial", serial::toByteArray);
        show("serial", new ObjectInputStream(new ByteArrayInputStream(serial.toByteArray()))::readObject);
        show("xml", () -> xml + " " + loaded);
    }

    public static void main(String[] args) {
        if (args.length == 0) paths();
        act("text", Nio::text);
        act("folders", Nio::folders);
        act("attributes", Nio::attributes);
        act("channels", Nio::channels);
        if (args.length == 0) act("others", Nio::others);
    }
}
