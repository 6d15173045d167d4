import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

/** Annotations of types at every place in a declaration, and the rest of Package. */
public class TypeUses<@A(1) T extends @A(2) Comparable<@A(3) T> & @A(4) Runnable>
        extends @A(5) Object implements Cloneable, java.io.@A(6) Serializable {
    class Inner<U> {
        @A(7) Inner(@A(8) TypeUses<T> TypeUses.this, @A(9) int x) {}
    }

    record Pair(@A(10) List<@A(11) String> names) {}

    @A(12) int @A(13) [] @A(14) [] grid;
    Map<@A(15) ? extends @A(16) Number, ? super @A(17) T @A(18) []> map;
    @A(19) TypeUses<@A(20) T>.@A(21) Inner<@A(22) ?> inner;
    Map.@A(23) Entry<String, String> plain;

    <V, @A(24) W extends @A(25) Number> @A(26) W work(@A(27) TypeUses<T> this, long a, @A(28) V b)
            throws Error, @A(29) Exception {
        return null;
    }

    static void show(AnnotatedType... types) {
        for (AnnotatedType each : types) {
            if (each == null) continue;
            System.out.println(each + " | " + each.getType() + " | " + each.getAnnotation(A.class));
            show(each.getAnnotatedOwnerType());
            if (each instanceof AnnotatedArrayType array) show(array.getAnnotatedGenericComponentType());
            if (each instanceof AnnotatedParameterizedType generic) show(generic.getAnnotatedActualTypeArguments());
            if (each instanceof AnnotatedWildcardType wildcard) show(wildcard.getAnnotatedUpperBounds());
            if (each instanceof AnnotatedTypeVariable named) System.out.println(List.of(named.getAnnotatedBounds()));
        }
    }

    static void show(Executable member) {
        show(member.getAnnotatedReturnType(), member.getAnnotatedReceiverType());
        show(member.getAnnotatedParameterTypes());
        show(member.getAnnotatedExceptionTypes());
        show(member.getParameters()[1].getAnnotatedType());
        show(member.getTypeParameters());
    }

    static void show(TypeVariable<?>[] variables) {
        for (TypeVariable<?> each : variables) {
            System.out.println(List.of(each.getAnnotations()));
            show(each.getAnnotatedBounds());
        }
    }

    public static void main(String[] args) throws Exception {
        Class<?> type = TypeUses.class;
        show(type.getTypeParameters());
        show(type.getAnnotatedSuperclass(), Runnable.class.getAnnotatedSuperclass(),
                int[].class.getAnnotatedSuperclass());
        show(type.getAnnotatedInterfaces());
        for (String name : List.of("grid", "map", "inner", "plain")) {
            AnnotatedType use = type.getDeclaredField(name).getAnnotatedType();
            show(use);
            System.out.println(use.equals(type.getDeclaredField("map").getAnnotatedType()));
        }
        show(type.getDeclaredMethod("work", long.class, Object.class));
        show(TypeUses.Inner.class.getDeclaredConstructors()[0]);
        show(Pair.class.getRecordComponents()[0].getAnnotatedType());

        Package own = type.getPackage();
        System.out.println(List.of(Package.getPackages()).containsAll(List.of(own, String.class.getPackage())));
        System.out.println(List.of(type.getClassLoader().getDefinedPackages()) + System.mapLibraryName("z"));
        try {
            own.isCompatibleWith("1.0");
        } catch (NumberFormatException e) {
            System.out.println(e);
        }
    }
}

@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE_USE, ElementType.TYPE_PARAMETER})
@interface A {
    int value();
}
