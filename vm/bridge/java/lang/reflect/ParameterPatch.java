package java.lang.reflect;

import java.util.Arrays;

final class ParameterPatch {
    public static AnnotatedType getAnnotatedType(Parameter self) {
        Executable owner = self.getDeclaringExecutable();
        return ExecutablePatch.parameterType(owner, self, Arrays.asList(owner.getParameters()).indexOf(self));
    }
}
