package java.lang.invoke;

import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import wkheap.ThreadExtras;

final class MethodHandles$LookupPatch {
    public static VarHandle findVarHandle(Lookup self, Class<?> owner, String name, Class<?> type)
            throws NoSuchFieldException, IllegalAccessException {
        // Striped64 looks for this field of the JDK's Thread. Its patch keeps it from using the handle.
        if (self.looker == Thread.class && name.equals("threadLocalRandomProbe"))
            return new VarHandle(VarHandle.ofField(self.looker, ThreadExtras.class, "probe", type, false));
        return new VarHandle(VarHandle.ofField(self.looker, owner, name, type, false));
    }

    public static VarHandle findStaticVarHandle(Lookup self, Class<?> owner, String name, Class<?> type)
            throws NoSuchFieldException, IllegalAccessException {
        return new VarHandle(VarHandle.ofField(self.looker, owner, name, type, true));
    }

    public static VarHandle unreflectVarHandle(Lookup self, Field field)
            throws NoSuchFieldException, IllegalAccessException {
        boolean isStatic = Modifier.isStatic(field.getModifiers());
        return new VarHandle(
                VarHandle.ofField(self.looker, field.getDeclaringClass(), field.getName(), field.getType(), isStatic));
    }

    public static <T> Class<T> ensureInitialized(Lookup self, Class<T> type) {
        jdk.internal.misc.Unsafe.getUnsafe().ensureClassInitialized(type);
        return type;
    }

    public static int lookupModes(Lookup self) {
        int all = Lookup.PUBLIC | Lookup.PRIVATE | Lookup.PROTECTED | Lookup.PACKAGE | Lookup.MODULE | Lookup.ORIGINAL;
        return self.looker == null ? Lookup.UNCONDITIONAL : all;
    }

    public static boolean hasFullPrivilegeAccess(Lookup self) {
        return self.looker != null;
    }

    public static boolean hasPrivateAccess(Lookup self) {
        return self.looker != null;
    }
}
