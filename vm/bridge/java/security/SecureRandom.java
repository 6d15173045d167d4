package java.security;

import java.util.Random;
import wkheap.bridge.Providers;

/**
 * Runs are deterministic, so this is not secure: where the JDK's draws on the host, all generators draw on one fixed
 * sequence. SHA1PRNG with the program's own seed is the JDK's, since programs rely on its values.
 */
public class SecureRandom extends Random {
    private static final String SHA1 = "SHA1PRNG";
    private static long draws;

    private final String algorithm;
    private SecureRandomSpi seeded;
    /** Set once the constructors are done with `setSeed`, and until the first use. */
    private boolean maySeed;

    public SecureRandom() {
        this("NativePRNG");
    }

    public SecureRandom(byte[] seed) {
        this();
    }

    private SecureRandom(String algorithm) {
        super(0);
        this.algorithm = algorithm;
        maySeed = algorithm.equalsIgnoreCase(SHA1);
    }

    public static SecureRandom getInstance(String algorithm) throws NoSuchAlgorithmException {
        if (algorithm.matches("(?i)SHA1PRNG|DRBG|NativePRNG((Non)?Blocking)?")) return new SecureRandom(algorithm);
        throw new NoSuchAlgorithmException(algorithm + " SecureRandom not available");
    }

    public static SecureRandom getInstance(String algorithm, String provider)
            throws NoSuchAlgorithmException, NoSuchProviderException {
        Providers.expect(Providers.SUN, provider);
        return getInstance(algorithm);
    }

    public static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException {
        return new SecureRandom("NativePRNGBlocking");
    }

    public String getAlgorithm() {
        return algorithm;
    }

    public final Provider getProvider() {
        return Providers.named(Providers.SUN);
    }

    public synchronized void setSeed(byte[] seed) {
        if (maySeed && seeded == null) seeded = new sun.security.provider.SecureRandom();
        if (seeded != null) seeded.engineSetSeed(seed);
    }

    public void setSeed(long seed) {
        if (seed == 0) return;
        byte[] bytes = new byte[8];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (seed >> 8 * i);
        setSeed(bytes);
    }

    public synchronized void nextBytes(byte[] bytes) {
        maySeed = false;
        if (seeded != null) seeded.engineNextBytes(bytes);
        else draw(bytes);
    }

    /** SplitMix64. */
    private static synchronized byte[] draw(byte[] bytes) {
        long bits = 0;
        for (int i = 0; i < bytes.length; i++, bits >>= 8) {
            if (i % 8 == 0) {
                bits = ++draws * 0x9E3779B97F4A7C15L;
                bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
                bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
                bits ^= bits >>> 31;
            }
            bytes[i] = (byte) bits;
        }
        return bytes;
    }

    protected final int next(int bits) {
        byte[] bytes = new byte[(bits + 7) / 8];
        nextBytes(bytes);
        int value = 0;
        for (byte b : bytes) value = value << 8 | b & 0xFF;
        return value >>> (-bits & 7);
    }

    public byte[] generateSeed(int count) {
        return getSeed(count);
    }

    public static byte[] getSeed(int count) {
        if (count < 0) throw new IllegalArgumentException("numBytes cannot be negative");
        return draw(new byte[count]);
    }

    public void reseed() {
        if (!algorithm.equalsIgnoreCase("DRBG")) throw new UnsupportedOperationException();
    }

    public String toString() {
        return algorithm;
    }
}
