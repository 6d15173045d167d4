import java.io.*;
import java.nio.charset.Charset;
import java.util.Random;
import java.util.Scanner;

/** Sound and damaged text through each class that takes an encoding. Its arguments are a seed and encodings. */
public class Garbled {
    static final String TEXT = "a\\\u00e9\u0416\u03a9\u20ac\u2014\u4e2d\u4e02\u3042\uff76\ud55c\ud83d\ude00\ude00\ud83d";
    static Random random;

    /** Gives a few bytes at a time, so that characters are split between reads. */
    static InputStream trickle(byte[] bytes, int most) {
        return new ByteArrayInputStream(bytes) {
            public int read(byte[] b, int off, int len) {
                return super.read(b, off, Math.min(len, most));
            }
        };
    }

    static void show(String text) {
        for (char c : text.toCharArray()) System.out.print((int) c + " ");
        System.out.println();
    }

    static void read(byte[] bytes, String name) throws IOException {
        show(new String(bytes, name));
        Reader reader = new InputStreamReader(trickle(bytes, 1 + random.nextInt(3)), name);
        StringBuilder text = new StringBuilder();
        for (int c; (c = reader.read()) >= 0; ) text.append((char) c);
        show(text.toString());
    }

    public static void main(String[] args) throws IOException {
        random = new Random(Long.parseLong(args[0]));
        for (int i = 1; i < args.length; i++) {
            String name = args[i];
            Charset charset = Charset.forName(name);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            OutputStreamWriter writer = new OutputStreamWriter(out, name);
            System.out.println(charset + " " + writer.getEncoding() + " " + charset.compareTo(Charset.forName("UTF8")));
            for (char c : TEXT.toCharArray()) writer.write(c);
            writer.close();
            PrintStream printer = new PrintStream(out, true, name);
            printer.print(TEXT + "z");
            printer.write(TEXT.getBytes(charset));
            byte[] bytes = out.toByteArray();
            show(out.toString("ISO-8859-1"));
            show(new Scanner(trickle(bytes, 100), name).nextLine());
            read(bytes, name);
            for (int round = 0; round < 12; round++) {
                byte[] noise = new byte[1 + random.nextInt(12)];
                for (int n = 0; n < noise.length; n++) {
                    int kind = random.nextInt(5);
                    noise[n] = (byte) (kind == 0 ? '0' + random.nextInt(10) : kind == 1 ? random.nextInt(256)
                            : kind == 2 ? 0x80 + random.nextInt(17) : bytes[random.nextInt(bytes.length)]);
                }
                show(new String(noise, "ISO-8859-1"));
                read(noise, name);
            }
        }
    }
}
