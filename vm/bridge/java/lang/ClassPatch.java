package java.lang;

import java.net.URL;

final class ClassPatch {
    public static URL getResource(Class<?> self, String name) {
        return ClassLoaderPatch.getSystemResource(self.resourceName(name));
    }
}
