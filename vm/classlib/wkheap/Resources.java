package wkheap;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/** The resources that a loader sees. The core cannot name a URL, so it reaches those of a program by reflection. */
public final class Resources {
    private Resources() {}

    /** The numbers of the jars and folders that have it, in order. The library's is 0. */
    public static native int[] places(String name);
    private static native byte[] laterCopy(String name, int place);

    /** Returns null if the place does not have it. Only the first copy can be read without holding all of it. */
    public static InputStream open(String name, int place) {
        int[] places = places(name);
        for (int i = 0; i < places.length; i++) {
            if (places[i] != place) continue;
            return i == 0 ? ResourceInput.open(name) : new ByteArrayInputStream(laterCopy(name, place));
        }
        return null;
    }

    /** Calls a loader's method that takes a resource's name. Returns null if there is no JDK to give it that. */
    public static Object ask(ClassLoader loader, String method, String name) throws IOException {
        try {
            return call(ClassLoader.class.getDeclaredMethod(method, String.class), loader, name);
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    public static InputStream first(ClassLoader loader, String name) {
        if (loader == ClassLoader.getPlatformClassLoader()) return open(name, 0);
        try {
            Object url = ask(loader, "getResource", name);
            if (url != null) return stream(url);
            return loader.getParent() == null ? null : loader.getParent().getResourceAsStream(name);
        } catch (IOException e) {
            return null;
        }
    }

    public static List<InputStream> all(ClassLoader loader, String name) throws IOException {
        List<InputStream> found = new ArrayList<>();
        if (loader == ClassLoader.getSystemClassLoader()) {
            for (int place : places(name)) found.add(open(name, place));
        } else if (loader != null && loader != ClassLoader.getPlatformClassLoader()) {
            Enumeration<?> urls = (Enumeration<?>) ask(loader, "getResources", name);
            if (urls == null) return all(loader.getParent(), name);
            for (Object url : Collections.list(urls)) found.add(stream(url));
        }
        return found;
    }

    private static InputStream stream(Object url) throws IOException {
        try {
            return (InputStream) call(url.getClass().getMethod("openStream"), url);
        } catch (NoSuchMethodException e) {
            throw new ClassCastException(url.getClass().getName());
        }
    }

    private static Object call(Method method, Object receiver, Object... arguments) throws IOException {
        try {
            method.setAccessible(true);
            return method.invoke(receiver, arguments);
        } catch (IllegalAccessException | InvocationTargetException e) {
            Throwable cause = e.getCause();
            if (cause instanceof IOException) throw (IOException) cause;
            if (cause instanceof Error) throw (Error) cause;
            throw cause instanceof RuntimeException ? (RuntimeException) cause : new UndeclaredThrowableException(e);
        }
    }
}
