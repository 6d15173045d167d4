package java.lang;

final class RuntimePatch {
    public static Runtime$Version version() {
        return Runtime$Version.CURRENT;
    }

    public static void load(Runtime self, String name) {
        System.load(name);
    }

    public static void loadLibrary(Runtime self, String name) {
        System.loadLibrary(name);
    }
}
