package java.lang.reflect;

import wkheap.bridge.TypeUse;

final class RecordComponentPatch {
    public static AnnotatedType getAnnotatedType(RecordComponent self) {
        return TypeUse.of(self.getGenericType(), self, "19:");
    }
}
