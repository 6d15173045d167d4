package java.lang.reflect;

import wkheap.bridge.TypeUse;

final class TypeVariablePatch {
    public static AnnotatedType[] getAnnotatedBounds(TypeVariable<?> self) {
        return TypeUse.boundsOf(self);
    }
}
