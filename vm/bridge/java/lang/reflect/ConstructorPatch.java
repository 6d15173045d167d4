package java.lang.reflect;

/** The JDK's class overrides this, and would be borrowed from first. */
final class ConstructorPatch {
    public static AnnotatedType getAnnotatedReturnType(Constructor<?> self) {
        return ExecutablePatch.getAnnotatedReturnType(self);
    }
}
