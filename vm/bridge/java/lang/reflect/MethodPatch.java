package java.lang.reflect;

/** The JDK's class overrides this, and would be borrowed from first. */
final class MethodPatch {
    public static AnnotatedType getAnnotatedReturnType(Method self) {
        return ExecutablePatch.getAnnotatedReturnType(self);
    }
}
