package jdk.internal.access;

final class SharedSecretsPatch {
    private static final JavaLangAccess LANG = new JavaLangAccess();

    static void classInit() {}

    static void ensureClassInitialized(Class<?> type) throws ClassNotFoundException {
        Class.forName(type.getName());
    }

    static JavaLangAccess getJavaLangAccess() {
        return LANG;
    }
}
