package java.lang.reflect;

import wkheap.bridge.TypeUse;

final class FieldPatch {
    public static AnnotatedType getAnnotatedType(Field self) {
        return TypeUse.of(self.getGenericType(), self, "19:");
    }
}
