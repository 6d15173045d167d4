package java.util;

final class FormatterPatch {
    static final String AS_IN_JDK = "<init>";
}
