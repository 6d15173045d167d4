package jdk.internal.reflect;

import java.lang.reflect.Modifier;
import java.util.Set;
import wkheap.Members;

/** The JDK's questions on callers and their rights. */
public class Reflection {
    private Reflection() {}

    public static Class<?> getCallerClass() {
        return Members.caller(2);
    }

    public static int getClassAccessFlags(Class<?> type) {
        return type.getModifiers();
    }

    public static boolean verifyMemberAccess(Class<?> user, Class<?> owner, Class<?> target, int modifiers) {
        return Members.mayUse(user, owner, target, modifiers);
    }

    public static boolean verifyPublicMemberAccess(Class<?> owner, int modifiers) {
        return Members.mayUse(void.class, owner, null, modifiers & Modifier.PUBLIC);
    }

    public static void ensureMemberAccess(Class<?> user, Class<?> owner, Class<?> target, int modifiers)
            throws IllegalAccessException {
        if (!Members.mayUse(user, owner, target, modifiers)) Members.refuse(user, owner, modifiers);
    }

    public static boolean verifyModuleAccess(Module user, Class<?> owner) {
        return owner.getModule().isExported(owner.getPackageName(), user);
    }

    public static boolean areNestMates(Class<?> one, Class<?> other) {
        return one.isNestmateOf(other);
    }

    /** No program can open the library's members, so there is no need to hide any. */
    public static void registerFieldsToFilter(Class<?> owner, Set<String> names) {}

    public static void registerMethodsToFilter(Class<?> owner, Set<String> names) {}
}
