import java.io.*;
import java.nio.file.*;
import java.util.*;

/** Each argument is an operation and its paths, with spaces between. */
public class Ask extends Cases {
    static InputStream held;

    static int arraysThatFit() {
        Object[] kept = new Object[1000];
        int count = 0;
        try {
            while (count < kept.length) kept[count++] = new int[250];
        } catch (OutOfMemoryError e) {
            kept = null;
        }
        return count;
    }

    static Object answer(String verb, File file, String other) throws Exception {
        switch (verb) {
            case "read": return new Scanner(file).nextLine();
            case "write":
                try (Writer out = new FileWriter(file, true)) {
                    out.write(other.equals("heap") ? "" + (100000 + arraysThatFit()) : other);
                }
                return file.length();
            case "resource":
                InputStream in = Ask.class.getResourceAsStream("/" + other);
                return in == null ? null : new Scanner(in).nextLine();
            case "copies": return Collections.list(Ask.class.getClassLoader().getResources(other)).size();
            case "hold": return (held = Ask.class.getResourceAsStream("/" + other)) != null;
            case "held": return new Scanner(held).nextLine();
            case "class":
                try {
                    return Class.forName(other).getConstructor().newInstance();
                } catch (ClassNotFoundException e) {
                    return null;
                }
            case "log":
                try (OutputStream log = new FileOutputStream(file, true)) {
                    log.write('<');
                    System.in.read();
                    log.write('>');
                }
                return null;
            case "exists": return file.exists();
            case "list": return file.list();
            case "mkdirs": return file.mkdirs();
            case "delete": return file.delete();
            case "rename": return file.renameTo(new File(other));
            case "touch": return file.setLastModified(0) | file.setReadOnly();
            case "facts": return new Object[] {file.getCanonicalPath().length(), file.length(), file.lastModified(),
                    file.getFreeSpace()};
            case "grow":
                new RandomAccessFile(file, "rw").setLength(Long.parseLong(other));
                return file.length();
            case "link": return Files.createSymbolicLink(file.toPath(), Path.of(other).startsWith("@")
                    ? new File(other.substring(2)).getAbsoluteFile().toPath() : Path.of(other));
            case "name": return Files.createLink(file.toPath(), Path.of(other));
            case "copy": return Files.copy(file.toPath(), Path.of(other));
            default: throw new IllegalArgumentException(verb);
        }
    }

    public static void main(String[] args) {
        for (String each : args) {
            String[] words = each.split(" ");
            show(words[0], () -> answer(words[0], new File(words[1]), words[words.length - 1]));
        }
    }
}
