package java.lang;

import java.net.URL;
import java.util.Objects;
import wkheap.Lacking;

final class PackagePatch {
    public static boolean isSealed(Package self, URL url) {
        Objects.requireNonNull(url);
        if (self.isSealed()) throw new Lacking("the code source of a sealed package");
        return false;
    }
}
