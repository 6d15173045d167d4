import static support.Out.*;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** The standard streams, and data that goes out and comes back. */
public class Console {
    public static void main(String[] args) throws IOException {
        byte[] start = new byte[3];
        say(System.in.read(), System.in.readNBytes(start, 0, 3), start);
        Scanner in = new Scanner(System.in);
        while (in.hasNextLine()) say(in.hasNextInt() ? in.nextInt() : null, in.nextLine());
        in.close();
        fails(in::next);

        System.out.print('\ud83d');
        System.out.print("\ude00 lone \ud83d.");
        System.out.print(new char[] {'\u00e9', '\ud83d', '\ude00'});
        System.out.write('!');
        System.out.write("\u4e2d\n".getBytes(StandardCharsets.UTF_8));
        System.out.printf("%2$s %1$5.2f %<e %3$,d%n", 2.345, "x", Long.MIN_VALUE);
        System.out.println(Long.MIN_VALUE);
        PrintStream console = System.out;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        System.setOut(new PrintStream(bytes));
        System.out.print("caught");
        System.setOut(console);
        say(bytes.toString());
        try (Formatter formatter = new Formatter(new StringBuffer("> "))) {
            say(formatter.format(Locale.ROOT, "%b", 0).out(), Locale.UK,
                new Locale("EN", "us").equals(Locale.US));
        }

        bytes.reset();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeUTF("\0a\u00e9\u4e2d\ud83d\ude00");
        out.writeDouble(-0.1);
        out.writeLong(-2);
        refused(() -> out.writeUTF("\u4e2d".repeat(21846)));
        DataInputStream data = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        say(data.readUTF(), data.readDouble(), data.readLong());
        fails(data::readByte);

        Reader reader = new InputStreamReader(new ByteArrayInputStream(start));
        say(reader.ready(), reader.read(), reader.read(), reader.read(), reader.ready());
        reader.close();
        fails(reader::read);
        for (Closeable stream : new Closeable[] {new BufferedReader(new StringReader("a".repeat(40)), 4),
                 new BufferedInputStream(new ByteArrayInputStream(new byte[40]), 4)}) {
            if (stream instanceof Reader text) {
                text.mark(2);
                text.read(new char[1]);
                for (int i = 0; i < 20; i++) text.read();
                refused(text::reset);
            } else if (stream instanceof InputStream binary) {
                binary.mark(2);
                for (int i = 0; i < 20; i++) binary.read();
                refused(binary::reset);
            }
        }
    }
}
