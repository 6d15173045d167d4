package java.util;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import wkheap.Resources;

/** The providers of the JDK's modules come first, and then those in META-INF/services. */
public final class ServiceLoader<S> implements Iterable<S> {
    public interface Provider<S> extends Supplier<S> {
        Class<? extends S> type();
        S get();
    }

    private final Class<S> service;
    private final ClassLoader loader;
    private final List<S> instances = new ArrayList<>();
    private Search search;

    private ServiceLoader(Class<S> service, ClassLoader loader) {
        this.service = Objects.requireNonNull(service);
        this.loader = loader == null ? ClassLoader.getSystemClassLoader() : loader;
    }

    private static native String[] installed(Class<?> service);

    public static <S> ServiceLoader<S> load(Class<S> service) {
        return new ServiceLoader<>(service, Thread.currentThread().getContextClassLoader());
    }

    public static <S> ServiceLoader<S> load(Class<S> service, ClassLoader loader) {
        return new ServiceLoader<>(service, loader);
    }

    public static <S> ServiceLoader<S> loadInstalled(Class<S> service) {
        return new ServiceLoader<>(service, ClassLoader.getPlatformClassLoader());
    }

    public Iterator<S> iterator() {
        if (search == null) search = new Search();
        Search own = search;
        return new Iterator<S>() {
            private int index;

            public boolean hasNext() {
                if (own != search) throw new ConcurrentModificationException();
                return index < instances.size() || own.hasNext();
            }

            public S next() {
                if (!hasNext()) throw new NoSuchElementException();
                if (index == instances.size()) instances.add(own.next().get());
                return instances.get(index++);
            }
        };
    }

    public Optional<S> findFirst() {
        Iterator<S> all = iterator();
        return all.hasNext() ? Optional.of(all.next()) : Optional.empty();
    }

    public void reload() {
        instances.clear();
        search = null;
    }

    public String toString() {
        return "java.util.ServiceLoader[" + service.getName() + ']';
    }

    Iterator<Provider<S>> providers() {
        return new Search();
    }

    private Error failure(String message, Throwable cause) {
        return new ServiceConfigurationError(service.getName() + ": " + message, cause);
    }

    private final class Search implements Iterator<Provider<S>> {
        private final Set<String> seen = new HashSet<>(2);
        private final Deque<String> names = new ArrayDeque<>(Arrays.asList(installed(service)));
        /** Null while the names are the JDK's. */
        private Iterator<InputStream> files;
        private Provider<S> next;
        private ServiceConfigurationError error;

        /** A provider's fault is thrown when it is its turn, and the search may go on after it. */
        public boolean hasNext() {
            try {
                while (next == null && error == null && findName()) next = provider(names.remove());
            } catch (ServiceConfigurationError e) {
                error = e;
            }
            return next != null || error != null;
        }

        public Provider<S> next() {
            if (!hasNext()) throw new NoSuchElementException();
            Provider<S> found = next;
            Error thrown = error;
            next = null;
            error = null;
            if (thrown != null) throw thrown;
            return found;
        }

        private boolean findName() {
            try {
                if (names.isEmpty() && files == null) {
                    files = Resources.all(loader, fileName()).iterator();
                }
                while (names.isEmpty() && files.hasNext()) {
                    try (InputStream file = files.next()) {
                        names.addAll(parse(new String(file.readAllBytes(), StandardCharsets.UTF_8)));
                    }
                }
            } catch (IOException e) {
                throw failure("Error accessing configuration file", e);
            }
            return !names.isEmpty();
        }

        private String fileName() {
            return "META-INF/services/" + service.getName();
        }

        private List<String> parse(String text) {
            List<String> found = new ArrayList<>();
            StringTokenizer lines = new StringTokenizer(text, "\r\n\uFEFF");
            while (lines.hasMoreTokens()) {
                String line = lines.nextToken();
                String name = (line.indexOf('#') < 0 ? line : line.substring(0, line.indexOf('#'))).trim();
                for (int i = 0; i < name.length(); i = name.offsetByCodePoints(i, 1)) {
                    int c = name.codePointAt(i);
                    if (i == 0 ? !Character.isJavaIdentifierStart(c) : c != '.' && !Character.isJavaIdentifierPart(c)) {
                        throw failure(fileName() + ": Illegal provider-class name: " + name, null);
                    }
                }
                if (!name.isEmpty() && seen.add(name)) found.add(name);
            }
            return found;
        }

        /** Returns null for a class of the library that a file names, as only its module may provide it. */
        private Provider<S> provider(String name) {
            Class<?> type;
            try {
                type = Class.forName(name, false, files == null ? null : loader);
            } catch (ClassNotFoundException e) {
                throw failure("Provider " + name + " not found", null);
            }
            if (files != null && type.getClassLoader() == null) return null;
            for (Method each : files == null ? type.getDeclaredMethods() : new Method[0]) {
                if (each.getName().equals("provider") && each.getParameterCount() == 0) return new Found(each);
            }
            if (!service.isAssignableFrom(type)) throw failure(name + " not a subtype", null);
            try {
                return new Found(type.getConstructor());
            } catch (NoSuchMethodException e) {
                throw failure(name + " Unable to get public no-arg constructor", e);
            }
        }
    }

    private final class Found implements Provider<S> {
        private final Executable maker;

        Found(Executable maker) {
            this.maker = maker;
        }

        public Class<? extends S> type() {
            Class<?> type = maker instanceof Method ? ((Method) maker).getReturnType() : maker.getDeclaringClass();
            return (Class<? extends S>) type;
        }

        public S get() {
            try {
                return (S) (maker instanceof Method ? ((Method) maker).invoke(null)
                        : ((Constructor<?>) maker).newInstance());
            } catch (Throwable e) {
                Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
                throw failure("Provider " + type().getName() + " could not be instantiated", cause);
            }
        }

        public boolean equals(Object other) {
            return other instanceof ServiceLoader.Found && maker.equals(((ServiceLoader<?>.Found) other).maker);
        }

        public int hashCode() {
            return maker.hashCode();
        }
    }
}
