package wkheap;

import java.lang.annotation.Annotation;
import java.lang.annotation.AnnotationFormatError;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The rules for inherited and repeated annotations. */
public final class Annotations {
    private Annotations() {}

    public static <T extends Annotation> T find(Annotation[] annotations, Class<T> type) {
        Objects.requireNonNull(type);
        for (Annotation each : annotations) {
            if (type.isInstance(each) && type != Annotation.class) return (T) each;
        }
        return null;
    }

    private static boolean isInherited(Class<?> type) {
        return Members.annotations(type, Inherited.class).length > 0;
    }

    public static <T extends Annotation> T inherited(Class<?> owner, Class<T> type) {
        T found = find(Members.annotations(owner, type), type);
        Class<?> parent = owner.getSuperclass();
        return found != null || parent == null || !isInherited(type) ? found : inherited(parent, type);
    }

    public static Annotation[] inherited(Class<?> owner) {
        if (owner.getSuperclass() == null) return owner.getDeclaredAnnotations();
        Map<Class<?>, Annotation> all = new LinkedHashMap<>();
        for (Annotation each : inherited(owner.getSuperclass())) {
            if (isInherited(each.annotationType())) all.put(each.annotationType(), each);
        }
        for (Annotation each : owner.getDeclaredAnnotations()) all.put(each.annotationType(), each);
        return all.values().toArray(new Annotation[0]);
    }

    public static <T extends Annotation> T[] inheritedByType(AnnotatedElement element, Class<T> type) {
        T[] found = element.getDeclaredAnnotationsByType(type);
        Class<?> parent = found.length == 0 && element instanceof Class ? ((Class<?>) element).getSuperclass() : null;
        return parent != null && isInherited(type) ? inheritedByType(parent, type) : found;
    }

    public static <T extends Annotation> T[] byType(Annotation[] annotations, Class<T> type) {
        Repeatable repeatable = type.getDeclaredAnnotation(Repeatable.class);
        List<Object> found = new ArrayList<>();
        for (Annotation each : annotations) {
            if (each.annotationType() == type) found.add(each);
            else if (repeatable != null && each.annotationType() == repeatable.value()) addContents(found, each);
        }
        return found.toArray((T[]) Native.newArray(type, found.size()));
    }

    private static void addContents(List<Object> found, Annotation container) {
        try {
            Method value = container.annotationType().getMethod("value");
            Collections.addAll(found, (Object[]) AnnotationHandler.valueOf(container, value));
        } catch (ReflectiveOperationException | ClassCastException e) {
            throw new AnnotationFormatError(container + " is an invalid container for repeating annotations", e);
        }
    }
}
