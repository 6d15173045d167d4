package jdk.internal.misc;

/** What is an int in JDK 17 and a long in JDK 25. */
final class UnsafePatch {
    static final long INVALID_FIELD_OFFSET = Unsafe.INVALID_FIELD_OFFSET;
    static final long ARRAY_OBJECT_BASE_OFFSET = Unsafe.ELEMENTS;
    static final long ARRAY_BOOLEAN_BASE_OFFSET = Unsafe.ELEMENTS;
    static final long ARRAY_BYTE_BASE_OFFSET = Unsafe.ELEMENTS;
    static final long ARRAY_CHAR_BASE_OFFSET = Unsafe.ELEMENTS;
    static final long ARRAY_SHORT_BASE_OFFSET = Unsafe.ELEMENTS;
    static final long ARRAY_INT_BASE_OFFSET = Unsafe.ELEMENTS;
    static final long ARRAY_LONG_BASE_OFFSET = Unsafe.ELEMENTS;
    static final long ARRAY_FLOAT_BASE_OFFSET = Unsafe.ELEMENTS;
    static final long ARRAY_DOUBLE_BASE_OFFSET = Unsafe.ELEMENTS;

    static long arrayBaseOffset(Unsafe self, Class<?> arrayType) {
        return Unsafe.ELEMENTS;
    }
}
