package sun.security.jca;

import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import sun.security.provider.Digests;
import wkheap.Lacking;
import wkheap.bridge.Providers;

/** Finds the JDK's digests without its providers, which read files and register hundreds of services. */
public class GetInstance {
    public static final class Instance {
        public final Provider provider;
        public final Object impl;

        Instance(Provider provider, Object impl) {
            this.provider = provider;
            this.impl = impl;
        }
    }

    public static Instance getInstance(String type, Class<?> spi, String algorithm) throws NoSuchAlgorithmException {
        if (!type.equals("MessageDigest")) throw new Lacking("the security service " + type);
        Object digest = Digests.named(algorithm);
        if (digest == null) throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
        return new Instance(Providers.named(Providers.SUN), digest);
    }

    public static Instance getInstance(String type, Class<?> spi, String algorithm, String provider)
            throws NoSuchAlgorithmException, NoSuchProviderException {
        Providers.expect(Providers.SUN, provider);
        return getInstance(type, spi, algorithm);
    }
}
