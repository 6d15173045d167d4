package jdk.internal.access;

/** The part of JavaLangAccess that is about classes. */
abstract class ClassAccess {
    public <E extends Enum<E>> E[] getEnumConstantsShared(Class<E> type) {
        return type.getEnumConstants();
    }
}
