import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;

/** Prints the least time that a program's main takes, in nanoseconds: TimeMain CLASSPATH CLASS ARGS... */
public final class TimeMain {
    private static final int ROUNDS = 3;

    public static void main(String[] words) throws Exception {
        String[] entries = words[0].split(File.pathSeparator);
        URL[] classPath = new URL[entries.length];
        for (int i = 0; i < entries.length; i++) {
            classPath[i] = new File(entries[i]).toURI().toURL();
        }
        PrintStream report = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));

        // The first round also starts the JVM's own machinery, such as that for lambdas; the best leaves it out.
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            // A new loader gives the program new static fields.
            try (URLClassLoader loader = new URLClassLoader(classPath, null)) {
                Method main = loader.loadClass(words[1]).getMethod("main", String[].class);
                main.setAccessible(true);
                long start = System.nanoTime();
                main.invoke(null, (Object) Arrays.copyOfRange(words, 2, words.length));
                best = Math.min(best, System.nanoTime() - start);
            }
        }
        report.println(best);
    }
}
