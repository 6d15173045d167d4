package java.util;

import java.util.ResourceBundle.Control;

/** One call of ResourceBundle.getBundle. */
final class BundleSearch {
    /** By loader, name and locale. */
    private static final Map<List<Object>, Loaded> CACHE = new HashMap<>();

    private static final class Loaded {
        /** Null if there is none. */
        ResourceBundle bundle;
        String format;
        Throwable failure;
        long loadTime = System.currentTimeMillis();
        long expiry;
    }

    private final String name;
    private final ClassLoader loader;
    private final Control control;
    private Throwable failure;

    BundleSearch(String name, ClassLoader loader, Control control) {
        this.name = Objects.requireNonNull(name);
        this.loader = Objects.requireNonNull(loader);
        this.control = Objects.requireNonNull(control);
    }

    static void forget(ClassLoader loader) {
        synchronized (CACHE) {
            CACHE.keySet().removeIf(key -> key.get(0) == loader);
        }
    }

    /** The base bundle will do only when no fallback has anything better. */
    ResourceBundle find(Locale wanted) {
        ResourceBundle base = null;
        for (Locale locale = wanted; locale != null; locale = control.getFallbackLocale(name, locale)) {
            List<Locale> candidates = control.getCandidateLocales(name, locale);
            if (candidates == null || candidates.isEmpty())
                throw new IllegalArgumentException("Invalid Control: getCandidateLocales");
            ResourceBundle found = chain(candidates);
            if (found == null) continue;
            if (!found.locale.equals(Locale.ROOT) || candidates.equals(List.of(Locale.ROOT))) return found;
            if (base == null) base = found;
        }
        if (base != null) return base;
        MissingResourceException missing = new MissingResourceException(
                "Can't find bundle for base name " + name + ", locale " + wanted, name + '_' + wanted, "");
        if (failure != null) missing.initCause(failure);
        throw missing;
    }

    private ResourceBundle chain(List<Locale> candidates) {
        ResourceBundle nearest = null;
        for (int i = candidates.size() - 1; i >= 0; i--) {
            Loaded loaded = cached(candidates.get(i), nearest);
            if (loaded.failure != null) failure = loaded.failure;
            if (loaded.bundle != null) nearest = loaded.bundle;
        }
        return nearest;
    }

    private Loaded cached(Locale locale, ResourceBundle parent) {
        List<Object> key = List.of(loader, name, locale);
        Loaded loaded;
        synchronized (CACHE) {
            loaded = CACHE.get(key);
        }
        if (loaded != null && System.currentTimeMillis() < loaded.expiry) return loaded;
        if (loaded == null || loaded.bundle == null
                || control.needsReload(name, locale, loaded.format, loader, loaded.bundle, loaded.loadTime))
            loaded = load(locale, parent, loaded != null);
        long life = control.getTimeToLive(name, locale);
        if (life < Control.TTL_NO_EXPIRATION_CONTROL)
            throw new IllegalArgumentException("Invalid Control: TTL=" + life);
        if (life == Control.TTL_DONT_CACHE) return loaded;
        loaded.expiry = life < 0 ? Long.MAX_VALUE : System.currentTimeMillis() + life;
        synchronized (CACHE) {
            CACHE.put(key, loaded);
        }
        return loaded;
    }

    private Loaded load(Locale locale, ResourceBundle parent, boolean again) {
        Loaded loaded = new Loaded();
        for (String format : control.getFormats(name)) {
            try {
                loaded.bundle = control.newBundle(name, locale, format, loader, again);
            } catch (LinkageError | Exception e) {
                loaded.failure = e;
            }
            if (loaded.bundle == null) continue;
            loaded.format = format;
            loaded.bundle.locale = locale;
            loaded.bundle.baseName = name;
            if (loaded.bundle.parent == null && parent != null) loaded.bundle.setParent(parent);
            break;
        }
        return loaded;
    }
}
