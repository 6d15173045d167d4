package sun.security.provider;

import java.security.MessageDigestSpi;
import java.util.Locale;
import wkheap.Lacking;

/** The JDK's digests by their names. */
public final class Digests {
    private Digests() {}

    /** Returns null for a name that the JDK does not know either. */
    public static MessageDigestSpi named(String algorithm) {
        String name = algorithm.toUpperCase(Locale.ROOT);
        switch (name) {
            case "MD2":
                return new MD2();
            case "MD5":
                return new MD5();
            case "SHA":
            case "SHA1":
            case "SHA-1":
                return new SHA();
            case "SHA224":
            case "SHA-224":
                return new SHA2.SHA224();
            case "SHA256":
            case "SHA-256":
                return new SHA2.SHA256();
            case "SHA384":
            case "SHA-384":
                return new SHA5.SHA384();
            case "SHA512":
            case "SHA-512":
                return new SHA5.SHA512();
            case "SHA512/224":
            case "SHA-512/224":
                return new SHA5.SHA512_224();
            case "SHA512/256":
            case "SHA-512/256":
                return new SHA5.SHA512_256();
            case "SHA3-224":
                return new SHA3.SHA224();
            case "SHA3-256":
                return new SHA3.SHA256();
            case "SHA3-384":
                return new SHA3.SHA384();
            case "SHA3-512":
                return new SHA3.SHA512();
            default:
                if (name.matches("SHAKE.*|(OID\\.)?\\d\\..*")) Lacking.note("the digest " + algorithm);
                return null;
        }
    }
}
