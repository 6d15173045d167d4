package java.lang.reflect;

import java.lang.annotation.Annotation;
import wkheap.Annotations;
import wkheap.Members;

public class AccessibleObject implements AnnotatedElement {
    /** Twice the member's number, plus 1 if it has been made accessible. The VM sets it. */
    private int word;

    protected AccessibleObject() {}

    /** Both look past this class's own methods for their caller. */
    private static native boolean mayOpen(int number);
    private static native Class<?> caller();

    final int number() {
        return word >> 1;
    }

    public static void setAccessible(AccessibleObject[] objects, boolean flag) {
        objects = objects.clone();
        for (AccessibleObject each : objects) {
            if (flag) each.checkOpen();
        }
        for (AccessibleObject each : objects) each.word = flag ? each.word | 1 : each.word & ~1;
    }

    public void setAccessible(boolean flag) {
        if (flag) checkOpen();
        word = flag ? word | 1 : word & ~1;
    }

    public final boolean trySetAccessible() {
        if (number() == 0 || mayOpen(number())) word |= 1;
        return (word & 1) != 0;
    }

    private void checkOpen() {
        if (number() == 0 || mayOpen(number())) return;
        Class<?> owner = Members.owner(number());
        boolean isPublic = Modifier.isPublic(owner.getModifiers() & Members.modifiers(number()));
        throw new InaccessibleObjectException("Unable to make " + (this instanceof Field ? "field " : "") + this
                + " accessible: " + owner.getModule() + " does not \"" + (isPublic ? "exports " : "opens ")
                + owner.getPackageName() + "\" to " + caller().getModule());
    }

    public boolean isAccessible() {
        return (word & 1) != 0;
    }

    public final boolean canAccess(Object target) {
        if (number() == 0) return isAccessible();
        Class<?> owner = Members.owner(number());
        int modifiers = Members.modifiers(number());
        if (Modifier.isStatic(modifiers) || this instanceof Constructor) {
            if (target != null) throw new IllegalArgumentException("non-null object for " + this);
        } else if (target == null) {
            throw new IllegalArgumentException("null object for " + this);
        } else if (!owner.isInstance(target)) {
            throw new IllegalArgumentException("object is not an instance of " + owner.getName());
        }
        Class<?> targetClass = this instanceof Constructor ? owner : target == null ? null : target.getClass();
        return isAccessible() || Members.mayUse(caller(), owner, targetClass, modifiers);
    }

    public <T extends Annotation> T getAnnotation(Class<T> type) {
        return Annotations.find(Members.annotations(number(), type), type);
    }

    public <T extends Annotation> T getDeclaredAnnotation(Class<T> type) {
        return getAnnotation(type);
    }

    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    public Annotation[] getDeclaredAnnotations() {
        return Members.annotations(number(), null);
    }
}
