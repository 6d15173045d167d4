package sun.util.locale.provider;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;

/** An entry of the JDK's cache. It holds no key and joins no queue: once cleared, it waits to be replaced. */
final class LocaleResources$ResourceReference extends SoftReference<Object> {
    LocaleResources$ResourceReference(String key, Object value, ReferenceQueue<Object> queue) {
        super(value);
    }
}
