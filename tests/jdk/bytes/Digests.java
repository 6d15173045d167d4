import java.io.*;
import java.nio.ByteBuffer;
import java.security.*;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

public class Digests extends Cases {
    public static void main(String[] args) throws Exception {
        if (args.length > 0) {
            System.out.println(UUID.randomUUID() + " " + UUID.randomUUID() + " " + new SecureRandom().nextLong());
            return;
        }
        for (String name : "MD5 sha-1 SHA-224 SHA-256 SHA-384 SHA-512 SHA-512/256 SHA3-256 SHA3-512".split(" ")) {
            show(name, () -> {
                MessageDigest digest = MessageDigest.getInstance(name);
                digest.update(bytes(below(150)));
                MessageDigest twin = (MessageDigest) digest.clone();
                twin.update(ByteBuffer.wrap(bytes(9)).asReadOnlyBuffer());
                return hex(digest.digest()) + " " + hex(twin.digest()) + " " + digest + digest.getProvider();
            });
        }
        for (String name : "HmacMD5 HmacSHA1 HmacSHA256 HmacSHA512 HmacSHA3-256 HmacNone".split(" ")) {
            show(name + '!', () -> {
                Mac mac = Mac.getInstance(name);
                mac.init(new SecretKeySpec(bytes(oneOf(5, 70, 140)), name));
                return hex(mac.doFinal(bytes(20))) + " " + hex(mac.doFinal()) + " " + mac.getMacLength();
            });
        }
        show("unknown!", () -> MessageDigest.getInstance("none"));
        show("streams", () -> {
            var in = new DigestInputStream(new ByteArrayInputStream(bytes(30)), MessageDigest.getInstance("SHA"));
            var out = new DigestOutputStream(new ByteArrayOutputStream(), MessageDigest.getInstance("SHA", "SUN"));
            in.transferTo(out);
            return MessageDigest.isEqual(in.getMessageDigest().digest(), out.getMessageDigest().digest());
        });
        show("named", () -> UUID.nameUUIDFromBytes(bytes(9)));
        show("parsed", () -> UUID.fromString("123e4567-e89b-12d3-a456-426614174000").timestamp());
        show("random", () -> UUID.randomUUID().version() + " " + UUID.randomUUID().equals(UUID.randomUUID()));
        show("seeded", () -> {
            SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
            random.setSeed(42);
            return random.nextInt(1000) + " " + random.nextLong() + " " + random.nextDouble();
        });
    }
}
