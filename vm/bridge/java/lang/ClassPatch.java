package java.lang;

import java.net.URL;
import java.security.ProtectionDomain;

final class ClassPatch {
    public static URL getResource(Class<?> self, String name) {
        return ClassLoaderPatch.getSystemResource(self.resourceName(name));
    }

    public static ProtectionDomain getProtectionDomain(Class<?> self) {
        return new ProtectionDomain(null, null);
    }
}
