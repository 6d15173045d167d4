import java.io.*;
import java.nio.charset.*;
import java.util.*;

/** What needs no JDK. */
public class Streams extends Cases {
    static String text(String path) throws IOException {
        try (InputStream in = new FileInputStream(path)) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        }
    }

    static void names() {
        String[] names = {"", "/", "a", "a//b/", "/a/b", "../.x", "a/."};
        for (String name : names) {
            File f = new File(name);
            show(name, () -> new Object[] {f, f.getName(), f.getParent(), f.isAbsolute(), f.hashCode(),
                    f.getAbsolutePath()});
            for (String child : new String[] {"", "a//b/", "/a"})
                show("child", () -> new Object[] {new File(name, child), new File(f, child),
                    f.compareTo(new File(child))});
        }
        for (String name : new String[] {"data/sub/../a.txt", "data/inner/x/../y", "data/none/../z", "."})
            show(name, () -> new File(name).getCanonicalPath());
        show("nul", () -> new File("data/a\0b").exists());
        show("nul", () -> new FileInputStream("data/a\0b"));
        show("long", () -> new FileOutputStream("data/" + "x".repeat(256)));
    }

    static void files() throws IOException {
        File data = new File("data");
        show("list", () -> sorted(data.list()));
        show("filter", () -> sorted(data.listFiles((folder, name) -> name.endsWith(".txt"))));
        show("filter", () -> sorted(data.listFiles(File::isDirectory)));
        show("mkdirs", () -> new boolean[] {new File("data/p/q/r").mkdirs(), new File("data/p/q").mkdirs(),
                new File("data/a.txt/x").mkdirs()});
        File made = new File("data/p/\u00e9\ud83d\ude00");
        show("new", () -> new Object[] {made.createNewFile(), made.createNewFile(), made.length(),
                sorted(made.getParentFile().list())});
        show("time", () -> new Object[] {made.setLastModified(1234567890000L), made.lastModified(),
                new File("data/no").lastModified()});
        show("mode", () -> new Object[] {made.canRead(), made.canWrite(), made.canExecute(), made.setExecutable(true),
                made.canExecute()});
        File doomed = File.createTempFile("doomed", null, data);
        doomed.deleteOnExit();
        File temporary = File.createTempFile("own", ".x");
        try (Writer out = new FileWriter(temporary)) {
            out.write("moved");
        }
        show("temporary", () -> new Object[] {temporary.getParent().equals(System.getProperty("java.io.tmpdir")),
                text(temporary.getPath()), temporary.delete()});
        show("prefix", () -> File.createTempFile("a", null));
    }

    static void streams() throws IOException {
        try (FileInputStream in = new FileInputStream("data/a.txt")) {
            show("in", () -> new Object[] {in.available(), in.read(), in.skip(2), in.readNBytes(3), in.skip(-1),
                    in.read(), in.skip(99), in.read(), in.available()});
            in.close();
            show("closed", in::read);
        }
        try (FileOutputStream out = new FileOutputStream("data/a.txt", true)) {
            out.write('!');
            out.getFD().sync();
        }
        try (PrintStream out = new PrintStream("data/s.txt", "UTF-16")) {
            out.printf("%d \u00e9", 7);
        }
        try (PrintWriter out = new PrintWriter(new File("data/w.txt"), StandardCharsets.ISO_8859_1)) {
            out.println("caf\u00e9\r\nnext");
        }
        try (Formatter out = new Formatter("data/f.txt")) {
            out.format("%5s", "\u00e9");
        }
        show("bad encoding", () -> new PrintWriter("data/a.txt", "no such"));
        for (String name : new String[] {"a", "s", "w", "f"}) show(name, () -> text("data/" + name + ".txt"));
        show("reader", () -> new BufferedReader(new FileReader("data/w.txt")).readLine());
        show("strict", () -> new BufferedReader(new InputStreamReader(new FileInputStream("data/w.txt"),
                StandardCharsets.UTF_8.newDecoder())).readLine());
        act("strict", () -> {
            try (Writer out = new OutputStreamWriter(new ByteArrayOutputStream(),
                    StandardCharsets.US_ASCII.newEncoder())) {
                out.write("\u00e9");
            }
        });
        String wide = "a\u00e9\u20ac\ud83d\ude00".repeat(20);
        for (Charset charset : new Charset[] {StandardCharsets.UTF_8, StandardCharsets.UTF_16}) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (Writer out = new OutputStreamWriter(bytes, charset.newEncoder())) {
                out.write(wide);
            }
            Reader in = new InputStreamReader(new ByteArrayInputStream(bytes.toByteArray()), charset.newDecoder());
            show("coders", () -> new Object[] {bytes.size(), new BufferedReader(in).readLine().equals(wide),
                    in.read()});
        }
        Random random = new Random(1);
        int[] edges = {0x41, 0x80, 0x9F, 0xA0, 0xBF, 0xC1, 0xC2, 0xDF, 0xE0, 0xE2, 0xED, 0xEF, 0xF0};
        for (int i = 0; i < 40; i++) {
            byte[] bytes = new byte[9];
            for (int j = 0; j < bytes.length; j++) bytes[j] = (byte) edges[random.nextInt(edges.length)];
            CharsetDecoder lenient = StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
            Reader in = new InputStreamReader(new ByteArrayInputStream(bytes), lenient);
            show("edges", new BufferedReader(in)::readLine);
        }
        DataInputStream lines = new DataInputStream(new FileInputStream("data/w.txt"));
        show("lines", () -> new Object[] {lines.readLine(), lines.readLine(), lines.readLine()});
        System.out.flush();
        new FileOutputStream(FileDescriptor.out).write("direct\n".getBytes());
    }

    static void randomAccess() throws IOException {
        try (RandomAccessFile file = new RandomAccessFile("data/big.bin", "rw")) {
            file.seek(65530);
            file.writeLong(-2);
            file.writeUTF("\u00e9\0");
            file.writeBytes("line\rnext\r\n");
            file.seek(65526);
            show("across", () -> new Object[] {file.readInt(), file.readLong(), file.readUTF(), file.readLine(),
                    file.readLine(), file.readShort(), file.length()});
            file.setLength(131080);
            file.setLength(200000);
            file.seek(131076);
            show("regrown", () -> new Object[] {file.readLong(), file.skipBytes(1 << 20), file.read()});
            show("end", file::readInt);
            act("seek", () -> file.seek(-1));
        }
        act("read only", () -> new RandomAccessFile("data/a.txt", "r").write(1));
        show("mode", () -> new RandomAccessFile("data/a.txt", "w"));
    }

    static void scanner() throws IOException {
        Scanner s = new Scanner("ff 101 12345678901234567890 x=3, y=4\nrest of it\n\n  ab12 end");
        show("radix", () -> new Object[] {s.nextInt(16), s.useRadix(2).nextLong(), s.radix(),
                s.reset().nextBigInteger(), s.delimiter()});
        show("find", () -> new Object[] {s.findInLine("(\\w)=(\\d)"), s.match().group(2), s.findInLine("rest"),
                s.nextLine()});
        show("horizon", () -> new Object[] {s.findWithinHorizon("it", 4), s.findWithinHorizon("it\\s+a", 0),
                s.skip("b").hasNext("\\d+"), s.next("(\\d)2"), s.match().group(1)});
        show("mismatch", () -> s.next("x"));
        show("skip", () -> s.skip("x"));
        show("file", () -> new Scanner(new File("data/a.txt"), "UTF-8").useDelimiter("\\A").next());
        show("whole", () -> new Scanner("some words\n".repeat(150)).useDelimiter("\\Z").next().length());
        show("missing", () -> new Scanner(new File("data/none")));
    }

    static void properties() throws IOException {
        Properties p = new Properties();
        p.setProperty("a key=", " \u00e9\t#\\ \u20ac");
        StringWriter text = new StringWriter();
        p.store(text, "one\r\n!two\nthree \u20ac");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        p.store(bytes, null);
        for (String each : new String[] {text.toString(), bytes.toString()})
            show("stored", () -> each.replaceAll("#\\w{3} \\w{3} .*", ""));
        p.setProperty("a key=", "long ".repeat(10));
        p.list(System.out);
    }

    public static void main(String[] args) {
        names();
        act("files", Streams::files);
        act("streams", Streams::streams);
        act("random access", Streams::randomAccess);
        act("scanner", Streams::scanner);
        act("properties", Streams::properties);
    }
}
