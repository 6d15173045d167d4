import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Runs javac for oracle.py until its input ends. Each line is a log file and javac's arguments, parted by NULs. */
public class Compiler {
    public static void main(String[] args) throws IOException {
        var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String request; (request = requests.readLine()) != null; ) {
            String[] words = request.split("\0");
            int status;
            try (var log = new PrintWriter(words[0], StandardCharsets.UTF_8)) {
                status = com.sun.tools.javac.Main.compile(Arrays.copyOfRange(words, 1, words.length), log);
            }
            System.out.println(status);
        }
    }
}
