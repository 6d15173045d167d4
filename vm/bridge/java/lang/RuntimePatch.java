package java.lang;

final class RuntimePatch {
    public static Runtime$Version version() {
        return Runtime$Version.CURRENT;
    }
}
