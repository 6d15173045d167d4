package javax.crypto;

import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.Locale;
import wkheap.Lacking;
import wkheap.bridge.Providers;

/** HMAC, by RFC 2104. The JDK's class reads policy files and checks its providers' signatures. */
public class Mac implements Cloneable {
    private static final int INNER = 0x36, OUTER = 0x5C;

    private final String algorithm;
    private MessageDigest digest;
    /** As long as the digest's block, or null before `init`. */
    private byte[] key;

    private Mac(String algorithm, MessageDigest digest) {
        this.algorithm = algorithm;
        this.digest = digest;
    }

    public static final Mac getInstance(String algorithm) throws NoSuchAlgorithmException {
        String name = algorithm.toUpperCase(Locale.ROOT);
        if (name.matches("HMAC(MD5|SHA(1|512/224|512/256|(3-)?(224|256|384|512)))"))
            return new Mac(algorithm, MessageDigest.getInstance(name.substring(4)));
        if (name.matches("(HMACPBE|PBEWITH|SSLMAC|OID\\.|\\d\\.).*")) Lacking.note("the MAC " + algorithm);
        throw new NoSuchAlgorithmException("Algorithm " + algorithm + " not available");
    }

    public static final Mac getInstance(String algorithm, String provider)
            throws NoSuchAlgorithmException, NoSuchProviderException {
        Providers.expect(Providers.SUN_JCE, provider);
        return getInstance(algorithm);
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final Provider getProvider() {
        return Providers.named(Providers.SUN_JCE);
    }

    public final int getMacLength() {
        return digest.getDigestLength();
    }

    private int blockBytes() {
        String name = digest.getAlgorithm();
        if (name.startsWith("SHA3-")) return 200 - 2 * getMacLength();
        return name.startsWith("SHA384") || name.startsWith("SHA512") ? 128 : 64;
    }

    public final void init(Key secret) throws InvalidKeyException {
        if (!(secret instanceof SecretKey)) throw new InvalidKeyException("Secret key expected");
        byte[] bytes = secret.getEncoded();
        if (bytes == null) throw new InvalidKeyException("Missing key data");
        digest.reset();
        key = Arrays.copyOf(bytes.length > blockBytes() ? digest.digest(bytes) : bytes, blockBytes());
        reset();
    }

    public final void init(Key secret, AlgorithmParameterSpec parameters)
            throws InvalidKeyException, InvalidAlgorithmParameterException {
        if (parameters != null) throw new InvalidAlgorithmParameterException("HMAC does not use parameters");
        init(secret);
    }

    private void start(int pad) {
        byte[] block = key.clone();
        for (int i = 0; i < block.length; i++) block[i] ^= pad;
        digest.reset();
        digest.update(block);
    }

    public final void reset() {
        if (key != null) start(INNER);
    }

    private MessageDigest started() {
        if (key == null) throw new IllegalStateException("MAC not initialized");
        return digest;
    }

    public final void update(byte b) {
        started().update(b);
    }

    public final void update(byte[] bytes) {
        update(bytes, 0, bytes == null ? 0 : bytes.length);
    }

    public final void update(byte[] bytes, int start, int count) {
        started();
        if (bytes != null) digest.update(bytes, start, count);
    }

    public final void update(ByteBuffer bytes) {
        started();
        if (bytes == null) throw new IllegalArgumentException("Buffer must not be null");
        digest.update(bytes);
    }

    public final byte[] doFinal() {
        byte[] inner = started().digest();
        start(OUTER);
        byte[] outer = digest.digest(inner);
        reset();
        return outer;
    }

    public final byte[] doFinal(byte[] bytes) {
        update(bytes);
        return doFinal();
    }

    public final void doFinal(byte[] target, int at) throws ShortBufferException {
        started();
        if (target == null || target.length - at < getMacLength())
            throw new ShortBufferException("Cannot store MAC in output buffer");
        System.arraycopy(doFinal(), 0, target, at, getMacLength());
    }

    public final Object clone() throws CloneNotSupportedException {
        Mac twin = (Mac) super.clone();
        twin.digest = (MessageDigest) digest.clone();
        return twin;
    }
}
