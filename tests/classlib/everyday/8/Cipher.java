import java.nio.charset.StandardCharsets;
import java.util.*;

public class Cipher {
    public static void main(String[] args) {
        byte[] bytes = "attack at dawn é".getBytes(StandardCharsets.UTF_8);
        StringBuilder hex = new StringBuilder();
        for (int i = 0; i < bytes.length; i++) hex.append(String.format("%02x", bytes[i] ^= 42));
        System.out.println(hex.reverse() + " " + Base64.getEncoder().encodeToString(bytes));
    }
}
