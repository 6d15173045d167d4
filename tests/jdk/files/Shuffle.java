import java.io.*;
import java.nio.file.*;
import java.util.*;

/** A seeded sequence of operations on a few names, so that they often collide. */
public class Shuffle extends Cases {
    static final String[] NAMES = {"a.txt", "sub", "sub", "inner", "b.txt", "n", "m", "big.bin", "twin"};
    static final String[] TARGETS = {"a.txt", "sub", "n", "m", "."};
    static final List<RandomAccessFile> OPEN = new ArrayList<>();
    static Random random;

    static String name() {
        String path = random.nextInt(6) == 0 ? "../other" : "data";
        do path += "/" + NAMES[random.nextInt(NAMES.length)];
        while (random.nextInt(4) == 0);
        return path;
    }

    static Object step(int kind, String name, String other, int number) throws IOException {
        File file = new File(name);
        Path path = Path.of(name);
        boolean coin = number % 2 == 0;
        CopyOption[] options = coin ? new CopyOption[] {StandardCopyOption.REPLACE_EXISTING} : new CopyOption[0];
        switch (kind) {
            case 0: return new Object[] {file.exists(), file.isDirectory(), file.isFile() ? file.length() : -1,
                    Files.isSymbolicLink(path)};
            case 1: return sorted(file.list());
            case 2: return coin ? file.mkdir() : Files.createDirectory(path);
            case 3: return coin ? file.createNewFile() : Files.createFile(path);
            case 4: return coin ? file.delete() : Files.deleteIfExists(path);
            case 5: return file.renameTo(new File(other));
            case 6: return Files.move(path, Path.of(other), options);
            case 7: return Files.copy(path, Path.of(other), options);
            case 8: return Files.createSymbolicLink(path, Path.of(TARGETS[number % TARGETS.length]));
            case 9: return Files.writeString(path, "text " + number);
            case 10:
                try (OutputStream out = new FileOutputStream(file, coin)) {
                    out.write(number);
                }
                return file.length();
            case 11:
                try (InputStream in = coin ? new FileInputStream(file) : Files.newInputStream(path)) {
                    return in.readNBytes(12);
                }
            case 12: return OPEN.add(new RandomAccessFile(file, "rw"));
            case 13: return coin ? Files.readSymbolicLink(path) : file.isDirectory() ? null : file.mkdirs();
            default:
                if (OPEN.isEmpty()) return null;
                RandomAccessFile open = OPEN.get(number % OPEN.size());
                long position = number % 3 * 65536L + number % 23;
                open.seek(Math.max(0, position - 12));
                if (kind == 14) open.writeLong(number * 0x0101010101L);
                if (kind == 15) open.setLength(position);
                byte[] bytes = new byte[20];
                open.seek(Math.max(0, position - 16));
                return new Object[] {open.read(bytes), bytes, open.length()};
        }
    }

    public static void main(String[] args) {
        random = new Random(Long.parseLong(args[0]));
        for (int i = Integer.parseInt(args[1]); i > 0; i--) {
            int kind = random.nextInt(17);
            String name = name();
            String other = name();
            int number = random.nextInt(1000);
            show(kind + " " + name + " " + other + " " + number, () -> step(kind, name, other, number));
        }
    }
}
