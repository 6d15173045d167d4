package java.lang;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import wkheap.Annotations;

public class Package implements AnnotatedElement {
    private static Package newest;

    /** One of its classes. */
    private final Class<?> member;
    private final Package older;

    private Package(Class<?> member, Package older) {
        this.member = member;
        this.older = older;
    }

    /** From the main section of the manifest of the class's jar. The key is in lower case. */
    private static native String manifestValue(Class<?> member, String key);
    /** Any class of the package that has been loaded, or null. */
    private static native Class<?> loadedMember(String name);
    /** One loaded class of each package. */
    private static native Class<?>[] loadedMembers();

    static synchronized Package of(Class<?> member) {
        String name = member.getPackageName();
        for (Package each = newest; each != null; each = each.older) {
            if (each.getName().equals(name)) return each;
        }
        return newest = new Package(member, newest);
    }

    /** Returns null unless the package is the loader's. */
    static Package definedBy(ClassLoader loader, String name) {
        Package found = getPackage(name);
        return found != null && found.member.getClassLoader() == loader ? found : null;
    }

    public static Package getPackage(String name) {
        Class<?> member = loadedMember(name);
        return member == null ? null : of(member);
    }

    public static Package[] getPackages() {
        Class<?>[] members = loadedMembers();
        Package[] all = new Package[members.length];
        for (int i = 0; i < all.length; i++) all[i] = of(members[i]);
        return all;
    }

    public String getName() {
        return member.getPackageName();
    }

    public String getSpecificationTitle() {
        return manifestValue(member, "specification-title");
    }

    public String getSpecificationVersion() {
        return manifestValue(member, "specification-version");
    }

    public String getSpecificationVendor() {
        return manifestValue(member, "specification-vendor");
    }

    public String getImplementationTitle() {
        return manifestValue(member, "implementation-title");
    }

    public String getImplementationVersion() {
        return manifestValue(member, "implementation-version");
    }

    public String getImplementationVendor() {
        return manifestValue(member, "implementation-vendor");
    }

    public boolean isSealed() {
        return member.getClassLoader() == null || "true".equalsIgnoreCase(manifestValue(member, "sealed"));
    }

    public boolean isCompatibleWith(String desired) {
        String version = getSpecificationVersion();
        if (version == null || version.isEmpty()) throw new NumberFormatException("Empty version string");
        int[] own = numbers(version);
        int[] wanted = numbers(desired);
        for (int i = 0; i < Math.max(own.length, wanted.length); i++) {
            int difference = (i < own.length ? own[i] : 0) - (i < wanted.length ? wanted[i] : 0);
            if (difference != 0) return difference > 0;
        }
        return true;
    }

    private static int[] numbers(String version) {
        String[] parts = version.split("\\.", -1);
        int[] numbers = new int[parts.length];
        for (int i = 0; i < parts.length; i++) {
            numbers[i] = Integer.parseInt(parts[i]);
            if (numbers[i] < 0) throw new NumberFormatException("For input string: \"" + numbers[i] + '"');
        }
        return numbers;
    }

    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return Annotations.find(getAnnotations(), type);
    }

    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    public Annotation[] getDeclaredAnnotations() {
        try {
            if (member.getClassLoader() != null) return Class.load(getName() + ".package-info").getAnnotations();
        } catch (ClassNotFoundException e) {
            // The compiler writes that class only for a package that has annotations.
        }
        return new Annotation[0];
    }

    public int hashCode() {
        return getName().hashCode();
    }

    public String toString() {
        String title = getSpecificationTitle();
        String version = getSpecificationVersion();
        return "package " + getName() + (title == null || title.isEmpty() ? "" : ", " + title)
                + (version == null || version.isEmpty() ? "" : ", version " + version);
    }
}
