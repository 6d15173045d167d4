package java.lang.reflect;

import java.lang.annotation.Annotation;
import wkheap.Annotations;
import wkheap.Members;
import wkheap.Signature;

public final class RecordComponent implements AnnotatedElement {
    /** The VM sets it as it does that of an AccessibleObject. */
    private int word;

    private RecordComponent() {}

    public String getName() {
        return Members.name(word >> 1);
    }

    public Class<?> getType() {
        return Members.type(word >> 1);
    }

    public Class<?> getDeclaringRecord() {
        return Members.owner(word >> 1);
    }

    public String getGenericSignature() {
        return Members.signature(word >> 1);
    }

    public Type getGenericType() {
        String text = getGenericSignature();
        return text == null ? getType() : new Signature(text, getDeclaringRecord()).type();
    }

    public Method getAccessor() {
        try {
            return getDeclaringRecord().getDeclaredMethod(getName());
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return Annotations.find(Members.annotations(word >> 1, type), type);
    }

    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    public Annotation[] getDeclaredAnnotations() {
        return Members.annotations(word >> 1, null);
    }

    public String toString() {
        return getType().getTypeName() + ' ' + getName();
    }
}
