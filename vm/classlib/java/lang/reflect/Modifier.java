package java.lang.reflect;

public class Modifier {
    public static final int PUBLIC = 0x1;
    public static final int PRIVATE = 0x2;
    public static final int PROTECTED = 0x4;
    public static final int STATIC = 0x8;
    public static final int FINAL = 0x10;
    public static final int SYNCHRONIZED = 0x20;
    public static final int VOLATILE = 0x40;
    public static final int TRANSIENT = 0x80;
    public static final int NATIVE = 0x100;
    public static final int INTERFACE = 0x200;
    public static final int ABSTRACT = 0x400;
    public static final int STRICT = 0x800;

    private static final int ACCESS = PUBLIC | PROTECTED | PRIVATE;

    private Modifier() {}

    public static boolean isPublic(int modifiers) {
        return (modifiers & PUBLIC) != 0;
    }

    public static boolean isPrivate(int modifiers) {
        return (modifiers & PRIVATE) != 0;
    }

    public static boolean isProtected(int modifiers) {
        return (modifiers & PROTECTED) != 0;
    }

    public static boolean isStatic(int modifiers) {
        return (modifiers & STATIC) != 0;
    }

    public static boolean isFinal(int modifiers) {
        return (modifiers & FINAL) != 0;
    }

    public static boolean isSynchronized(int modifiers) {
        return (modifiers & SYNCHRONIZED) != 0;
    }

    public static boolean isVolatile(int modifiers) {
        return (modifiers & VOLATILE) != 0;
    }

    public static boolean isTransient(int modifiers) {
        return (modifiers & TRANSIENT) != 0;
    }

    public static boolean isNative(int modifiers) {
        return (modifiers & NATIVE) != 0;
    }

    public static boolean isInterface(int modifiers) {
        return (modifiers & INTERFACE) != 0;
    }

    public static boolean isAbstract(int modifiers) {
        return (modifiers & ABSTRACT) != 0;
    }

    public static boolean isStrict(int modifiers) {
        return (modifiers & STRICT) != 0;
    }

    public static int classModifiers() {
        return ACCESS | ABSTRACT | STATIC | FINAL | STRICT;
    }

    public static int interfaceModifiers() {
        return ACCESS | ABSTRACT | STATIC | STRICT;
    }

    public static int constructorModifiers() {
        return ACCESS;
    }

    public static int methodModifiers() {
        return ACCESS | ABSTRACT | STATIC | FINAL | SYNCHRONIZED | NATIVE | STRICT;
    }

    public static int fieldModifiers() {
        return ACCESS | STATIC | FINAL | TRANSIENT | VOLATILE;
    }

    public static int parameterModifiers() {
        return FINAL;
    }

    public static String toString(int modifiers) {
        StringBuilder text = new StringBuilder();
        if ((modifiers & PUBLIC) != 0) text.append(" public");
        if ((modifiers & PROTECTED) != 0) text.append(" protected");
        if ((modifiers & PRIVATE) != 0) text.append(" private");
        if ((modifiers & ABSTRACT) != 0) text.append(" abstract");
        if ((modifiers & STATIC) != 0) text.append(" static");
        if ((modifiers & FINAL) != 0) text.append(" final");
        if ((modifiers & TRANSIENT) != 0) text.append(" transient");
        if ((modifiers & VOLATILE) != 0) text.append(" volatile");
        if ((modifiers & SYNCHRONIZED) != 0) text.append(" synchronized");
        if ((modifiers & NATIVE) != 0) text.append(" native");
        if ((modifiers & STRICT) != 0) text.append(" strictfp");
        if ((modifiers & INTERFACE) != 0) text.append(" interface");
        return text.length() == 0 ? "" : text.substring(1);
    }
}
