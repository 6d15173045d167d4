package java.io;

final class ObjectInputStreamPatch {
    static ClassLoader latestUserDefinedLoader() {
        return ClassLoader.getSystemClassLoader();
    }
}
