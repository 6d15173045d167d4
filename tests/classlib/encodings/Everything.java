import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;

/** For the real java only. Lists its encodings, or digests all that the named ones read and write. */
public class Everything {
    static String digest(byte[] bytes) throws Exception {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    }

    public static void main(String[] names) throws Exception {
        if (names.length == 0) {
            for (Charset each : Charset.availableCharsets().values()) {
                String historical = new InputStreamReader(System.in, each).getEncoding();
                System.out.println(each.name() + " " + historical + " " + String.join(" ", each.aliases()));
            }
        }
        byte[] codes = System.in.readAllBytes();
        StringBuilder chars = new StringBuilder();
        for (int c = 0; c < 0x10000; c++) {
            if (!Character.isSurrogate((char) c)) chars.append((char) c);
        }
        for (String name : names) {
            byte[] read = new String(codes, name).getBytes(StandardCharsets.UTF_8);
            System.out.println(name + " " + digest(read) + " " + digest(chars.toString().getBytes(name)));
        }
    }
}
