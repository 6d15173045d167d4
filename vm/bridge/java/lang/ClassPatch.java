package java.lang;

import java.lang.reflect.AnnotatedType;
import java.net.URL;
import java.security.ProtectionDomain;
import wkheap.bridge.TypeUse;

final class ClassPatch {
    public static URL getResource(Class<?> self, String name) {
        return ClassLoaderPatch.getSystemResource(self.resourceName(name));
    }

    public static ProtectionDomain getProtectionDomain(Class<?> self) {
        return new ProtectionDomain(null, null);
    }

    public static AnnotatedType getAnnotatedSuperclass(Class<?> self) {
        return self.isArray() ? null : TypeUse.of(self.getGenericSuperclass(), self, "16,65535:");
    }

    public static AnnotatedType[] getAnnotatedInterfaces(Class<?> self) {
        return self.isArray() ? new AnnotatedType[0] : TypeUse.numbered(self.getGenericInterfaces(), self, "16,", 0);
    }
}
