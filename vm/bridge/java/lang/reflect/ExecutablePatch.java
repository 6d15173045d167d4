package java.lang.reflect;

import wkheap.Signature;
import wkheap.bridge.TypeUse;

final class ExecutablePatch {
    public static AnnotatedType getAnnotatedReturnType(Executable self) {
        Type type = self instanceof Method ? ((Method) self).getGenericReturnType() : self.getDeclaringClass();
        return TypeUse.of(type, self, "20:");
    }

    public static AnnotatedType getAnnotatedReceiverType(Executable self) {
        Class<?> owner = self.getDeclaringClass();
        if (self instanceof Method) {
            return Modifier.isStatic(self.getModifiers()) ? null : TypeUse.of(Signature.generic(owner), self, "21:");
        }
        boolean isInner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
        return isInner ? TypeUse.of(Signature.generic(owner.getDeclaringClass()), self, "21:") : null;
    }

    public static AnnotatedType[] getAnnotatedParameterTypes(Executable self) {
        Parameter[] parameters = self.getParameters();
        AnnotatedType[] all = new AnnotatedType[parameters.length];
        for (int i = 0; i < all.length; i++) all[i] = parameterType(self, parameters[i], i);
        return all;
    }

    /** The compiler does not count the outer object that it passes to an inner class's constructor. */
    static AnnotatedType parameterType(Executable self, Parameter parameter, int index) {
        Class<?> owner = self.getDeclaringClass();
        if (self instanceof Constructor && owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers())) index--;
        return TypeUse.of(parameter.getParameterizedType(), self, "22," + index + ':');
    }

    public static AnnotatedType[] getAnnotatedExceptionTypes(Executable self) {
        return TypeUse.numbered(self.getGenericExceptionTypes(), self, "23,", 0);
    }
}
