package wkheap.bridge;

import java.security.NoSuchProviderException;
import java.security.Provider;
import java.util.Set;
import wkheap.Lacking;

/** The security providers that digests, HMACs and random generators name as theirs. They list no services. */
public final class Providers {
    public static final String SUN = "SUN", SUN_JCE = "SunJCE";

    private static Provider sun, sunJce;

    private Providers() {}

    public static synchronized Provider named(String name) {
        if (name.equals(SUN)) return sun != null ? sun : (sun = new Named(name));
        return sunJce != null ? sunJce : (sunJce = new Named(name));
    }

    public static void expect(String own, String asked) throws NoSuchProviderException {
        if (asked == null || asked.isEmpty()) throw new IllegalArgumentException("missing provider");
        if (asked.equals(own)) return;
        if (asked.startsWith("Sun") || asked.equals(SUN)) Lacking.note("the security provider " + asked);
        throw new NoSuchProviderException("no such provider: " + asked);
    }

    private static final class Named extends Provider {
        Named(String name) {
            super(name, String.valueOf(JdkRelease.number()), name);
        }

        public Service getService(String type, String algorithm) {
            throw new Lacking("a security provider's list of services");
        }

        public Set<Service> getServices() {
            throw new Lacking("a security provider's list of services");
        }
    }
}
