package java.util;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import sun.util.resources.OpenListResourceBundle;
import wkheap.bridge.Table;

/** The bundles of the class path and the JDK. There are no named modules, and so no providers. */
public abstract class ResourceBundle {
    protected ResourceBundle parent;
    /** Both are null unless getBundle has loaded it. */
    Locale locale;
    String baseName;

    public ResourceBundle() {}

    protected abstract Object handleGetObject(String key);
    public abstract Enumeration<String> getKeys();

    public String getBaseBundleName() {
        return baseName;
    }

    public Locale getLocale() {
        return locale;
    }

    protected void setParent(ResourceBundle parent) {
        this.parent = parent;
    }

    public final Object getObject(String key) {
        Object found = handleGetObject(key);
        if (found != null) return found;
        if (parent != null) return parent.getObject(key);
        String name = getClass().getName();
        throw new MissingResourceException("Can't find resource for bundle " + name + ", key " + key, name, key);
    }

    public final String getString(String key) {
        return (String) getObject(key);
    }

    public final String[] getStringArray(String key) {
        return (String[]) getObject(key);
    }

    public boolean containsKey(String key) {
        Objects.requireNonNull(key);
        for (ResourceBundle each = this; each != null; each = each.parent) {
            if (each.handleKeySet().contains(key)) return true;
        }
        return false;
    }

    public Set<String> keySet() {
        Set<String> keys = new HashSet<>();
        for (ResourceBundle each = this; each != null; each = each.parent) keys.addAll(each.handleKeySet());
        return keys;
    }

    protected Set<String> handleKeySet() {
        Set<String> own = new HashSet<>();
        for (String key : Collections.list(getKeys())) {
            if (handleGetObject(key) != null) own.add(key);
        }
        return own;
    }

    public static final ResourceBundle getBundle(String name) {
        return getBundle(name, Locale.getDefault());
    }

    public static final ResourceBundle getBundle(String name, Control control) {
        return getBundle(name, Locale.getDefault(), control);
    }

    public static final ResourceBundle getBundle(String name, Locale locale) {
        return getBundle(name, locale, ClassLoader.getSystemClassLoader());
    }

    public static final ResourceBundle getBundle(String name, Locale locale, Control control) {
        return getBundle(name, locale, ClassLoader.getSystemClassLoader(), control);
    }

    public static ResourceBundle getBundle(String name, Module module) {
        return getBundle(name, Locale.getDefault(), module);
    }

    public static ResourceBundle getBundle(String name, Locale locale, Module module) {
        Objects.requireNonNull(module);
        return getBundle(name, locale);
    }

    public static ResourceBundle getBundle(String name, Locale locale, ClassLoader loader) {
        return getBundle(name, locale, loader, Control.getControl(Control.FORMAT_DEFAULT));
    }

    public static ResourceBundle getBundle(String name, Locale locale, ClassLoader loader, Control control) {
        return new BundleSearch(name, loader, control).find(Objects.requireNonNull(locale));
    }

    public static final void clearCache() {
        clearCache(ClassLoader.getSystemClassLoader());
    }

    public static final void clearCache(ClassLoader loader) {
        BundleSearch.forget(Objects.requireNonNull(loader));
    }

    public static class Control {
        public static final List<String> FORMAT_DEFAULT = List.of("java.class", "java.properties");
        public static final List<String> FORMAT_CLASS = List.of("java.class");
        public static final List<String> FORMAT_PROPERTIES = List.of("java.properties");
        public static final long TTL_DONT_CACHE = -1, TTL_NO_EXPIRATION_CONTROL = -2;

        private static final Control[] READY = new Control[6];

        List<String> formats = FORMAT_DEFAULT;
        boolean fallsBack = true;

        protected Control() {}

        public static final Control getControl(List<String> formats) {
            return ready(formats, true);
        }

        public static final Control getNoFallbackControl(List<String> formats) {
            return ready(formats, false);
        }

        private static synchronized Control ready(List<String> formats, boolean fallsBack) {
            List<List<String>> known = List.of(FORMAT_DEFAULT, FORMAT_CLASS, FORMAT_PROPERTIES);
            int kind = formats == FORMAT_DEFAULT ? 0 : known.indexOf(Objects.requireNonNull(formats));
            if (kind < 0) throw new IllegalArgumentException();
            int place = 2 * kind + (fallsBack ? 1 : 0);
            if (READY[place] == null) {
                READY[place] = new Control();
                READY[place].formats = known.get(kind);
                READY[place].fallsBack = fallsBack;
            }
            return READY[place];
        }

        public List<String> getFormats(String name) {
            Objects.requireNonNull(name);
            return formats;
        }

        public List<Locale> getCandidateLocales(String name, Locale locale) {
            Objects.requireNonNull(name);
            return CandidateLocales.of(locale);
        }

        public Locale getFallbackLocale(String name, Locale locale) {
            Objects.requireNonNull(name);
            return locale.equals(Locale.getDefault()) || !fallsBack ? null : Locale.getDefault();
        }

        public long getTimeToLive(String name, Locale locale) {
            Objects.requireNonNull(name);
            Objects.requireNonNull(locale);
            return TTL_NO_EXPIRATION_CONTROL;
        }

        /** The class path does not change during a run. */
        public boolean needsReload(
                String name, Locale locale, String format, ClassLoader loader, ResourceBundle bundle, long loadTime) {
            Objects.requireNonNull(bundle);
            return false;
        }

        public String toBundleName(String name, Locale locale) {
            String script = LocalePatch.getScript(locale);
            String variant = LocalePatch.getVariant(locale);
            String end = variant.isEmpty() ? "" : '_' + variant;
            if (!end.isEmpty() || !locale.getCountry().isEmpty()) end = '_' + locale.getCountry() + end;
            if (!script.isEmpty()) end = '_' + script + end;
            boolean isRoot = locale.getLanguage().isEmpty() && locale.getCountry().isEmpty() && variant.isEmpty();
            return isRoot ? name : name + '_' + locale.getLanguage() + end;
        }

        public final String toResourceName(String bundleName, String suffix) {
            return bundleName.replace('.', '/') + '.' + suffix.toString();
        }

        public ResourceBundle newBundle(String name, Locale locale, String format, ClassLoader loader, boolean reload)
                throws IllegalAccessException, InstantiationException, IOException {
            String full = toBundleName(name, locale);
            ResourceBundle found = load(full, format, loader);
            String old = found == null ? OpenListResourceBundle.withOldCode(full, name, locale) : null;
            return old == null ? found : load(old, format, loader);
        }

        private ResourceBundle load(String name, String format, ClassLoader loader)
                throws IllegalAccessException, InstantiationException, IOException {
            String path = name.replace('.', '/');
            if (format.equals("java.properties")) {
                try (InputStream in = open(path.concat(".properties"), loader)) {
                    return in == null ? null : new PropertyResourceBundle(in);
                }
            }
            if (!format.equals("java.class")) throw new IllegalArgumentException("unknown format: " + format);
            if (Table.isTheJdks(path)) return ofJdk(name, path);
            try {
                Class<?> type = Class.forName(name, false, loader);
                if (ResourceBundle.class.isAssignableFrom(type)) return (ResourceBundle) type.newInstance();
                throw new ClassCastException(type.getName() + " cannot be cast to ResourceBundle");
            } catch (ClassNotFoundException e) {
                return null;
            }
        }

        private static InputStream open(String path, ClassLoader loader) {
            Table<byte[]> file = Table.isTheJdks(path) ? Table.find("resource", path) : null;
            return file != null ? new ByteArrayInputStream(file.get("")) : loader.getResourceAsStream(path);
        }

        /** To ask for a class that the JDK has not got would count as a gap. */
        private static ResourceBundle ofJdk(String name, String path) throws InstantiationException {
            Table<Object> table = Table.find("bundle", path);
            if (table != null) return new OpenListResourceBundle(table, null);
            if (Table.find("resource", path.concat(".class")) == null) return null;
            try {
                Constructor<? extends ResourceBundle> make =
                        Class.forName(name, false, null).asSubclass(ResourceBundle.class).getConstructor();
                make.setAccessible(true);
                return make.newInstance();
            } catch (ReflectiveOperationException e) {
                throw new InstantiationException(e.toString());
            }
        }
    }
}
