package wkheap.workloads;

import java.util.Random;
import org.apache.regexp.RE;
import org.apache.regexp.RESyntaxException;

/** Jakarta Regexp picks apart a web server's log: groups, classes, back-references, grep, split and subst. */
public final class RegexpDriver {
    private static final int LINES = 12;
    private static final String[] METHODS = {"GET", "GET", "GET", "POST"};
    private static final String[] TYPES = {"html", "png", "PNG", "jar"};
    private static final int[] STATUSES = {200, 200, 200, 304, 404};

    private static String logLine(Random random) {
        return "10.0." + random.nextInt(4) + "." + random.nextInt(256) + " "
                + METHODS[random.nextInt(METHODS.length)] + " /" + Words.word(random, 2) + "/"
                + Words.word(random, 3) + "." + TYPES[random.nextInt(TYPES.length)] + " "
                + STATUSES[random.nextInt(STATUSES.length)] + " " + random.nextInt(20000);
    }

    public static void main(String[] args) throws RESyntaxException {
        int batches = Scale.of(args);
        RE request = new RE("^([0-9.]+) (GET|POST) (\\S+) (\\d{3}) (\\d+)$");
        RE picture = new RE("\\.(png|gif) ", RE.MATCH_CASEINDEPENDENT);
        RE doubled = new RE("([a-z])\\1");
        RE host = new RE("\\.\\d+ ");
        RE separator = new RE("[/.]");
        try {
            new RE("(GET|POST");
        } catch (RESyntaxException e) {
            System.out.println(e.getMessage());
        }

        Random random = new Random(9);
        String[] log = new String[LINES];
        long bytesServed = 0;
        int pictures = 0;
        int doubledLetters = 0;
        for (int batch = 0; batch < batches; batch++) {
            for (int i = 0; i < LINES; i++) {
                log[i] = logLine(random);
            }
            for (String line : log) {
                if (!request.match(line)) {
                    throw new IllegalStateException("not a request: " + line);
                }
                bytesServed += Integer.parseInt(request.getParen(5));
                String path = request.getParen(3);
                if (doubled.match(path)) {
                    doubledLetters++;
                }
                if (request.getParen(4).equals("404")) {
                    System.out.println("no " + separator.split(path)[2] + " for " + host.subst(line, ".x "));
                }
            }
            pictures += picture.grep(log).length;
        }
        System.out.println(batches * LINES + " requests, " + bytesServed + " bytes, " + pictures + " pictures, "
                + doubledLetters + " paths with a doubled letter");
    }
}
