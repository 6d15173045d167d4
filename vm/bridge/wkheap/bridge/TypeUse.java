package wkheap.bridge;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.AnnotatedTypeVariable;
import java.lang.reflect.AnnotatedWildcardType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;
import wkheap.Annotations;
import wkheap.Members;

/** A type at a place in a declaration, with the annotations that it has there. */
public class TypeUse implements AnnotatedType {
    private static final String NOWHERE = "";

    Type type;
    Object declaration;
    /** As `Members.typeAnnotations` takes it. For an inner class it is that of the outermost class. */
    String place;

    /** Returns null for null. */
    public static AnnotatedType of(Type type, Object declaration, String place) {
        if (type == null) return null;
        boolean isArray = type instanceof GenericArrayType || type instanceof Class && ((Class<?>) type).isArray();
        TypeUse use = isArray ? new ArrayOf()
                : type instanceof ParameterizedType ? new Parameterized()
                : type instanceof WildcardType ? new Wildcard()
                : type instanceof TypeVariable ? new Variable() : new TypeUse();
        use.type = type;
        use.declaration = declaration;
        use.place = place;
        return use;
    }

    /** For a list whose targets end in consecutive numbers. */
    public static AnnotatedType[] numbered(Type[] types, Object declaration, String target, int first) {
        AnnotatedType[] all = new AnnotatedType[types.length];
        for (int i = 0; i < all.length; i++) all[i] = of(types[i], declaration, target + (first + i) + ':');
        return all;
    }

    /** Bound 0 is a class, so the numbers of interfaces alone start at 1. */
    public static AnnotatedType[] boundsOf(TypeVariable<?> variable) {
        GenericDeclaration owner = variable.getGenericDeclaration();
        int index = Arrays.asList(owner.getTypeParameters()).indexOf(variable);
        Type[] bounds = variable.getBounds();
        Type first = bounds[0] instanceof ParameterizedType ? ((ParameterizedType) bounds[0]).getRawType() : bounds[0];
        int start = first instanceof Class && ((Class<?>) first).isInterface() ? 1 : 0;
        return numbered(bounds, owner, (owner instanceof Class ? "17," : "18,") + index + ',', start);
    }

    /** Returns null unless the type names a class. */
    final Class<?> raw() {
        Type raw = type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type;
        return raw instanceof Class ? (Class<?>) raw : null;
    }

    private static boolean isInner(Class<?> type) {
        return type != null && type.getEnclosingClass() != null && !Modifier.isStatic(type.getModifiers());
    }

    final String ownPlace() {
        String own = place;
        for (Class<?> each = raw(); isInner(each); each = each.getEnclosingClass()) own += '.';
        return own;
    }

    public Type getType() {
        return type;
    }

    public AnnotatedType getAnnotatedOwnerType() {
        Class<?> raw = raw();
        if (raw == null) return null;
        Type owner = type == raw ? raw.getDeclaringClass() : ((ParameterizedType) type).getOwnerType();
        return of(owner, declaration, isInner(raw) ? place : NOWHERE);
    }

    public <T extends Annotation> T getAnnotation(Class<T> wanted) {
        return Annotations.find(getAnnotations(), wanted);
    }

    public Annotation[] getAnnotations() {
        if (declaration instanceof Class) return Members.typeAnnotations((Class<?>) declaration, ownPlace());
        if (declaration instanceof Field) return Members.typeAnnotations((Field) declaration, ownPlace());
        if (declaration instanceof Executable) return Members.typeAnnotations((Executable) declaration, ownPlace());
        return Members.typeAnnotations((RecordComponent) declaration, ownPlace());
    }

    public Annotation[] getDeclaredAnnotations() {
        return getAnnotations();
    }

    /** The uses within this one, which count towards its equality. */
    Object[] parts() {
        return new Object[] {getAnnotatedOwnerType()};
    }

    public boolean equals(Object other) {
        if (!(other instanceof TypeUse)) return false;
        TypeUse that = (TypeUse) other;
        return type.equals(that.type) && Arrays.equals(getAnnotations(), that.getAnnotations())
                && Arrays.deepEquals(parts(), that.parts());
    }

    public int hashCode() {
        return Objects.hash(type, Arrays.hashCode(getAnnotations()));
    }

    /** Each annotation with a space after it. */
    final String prefix() {
        StringBuilder text = new StringBuilder();
        for (Annotation each : getAnnotations()) text.append(each).append(' ');
        return text.toString();
    }

    static String joined(AnnotatedType[] types, String separator) {
        StringJoiner all = new StringJoiner(separator);
        for (AnnotatedType each : types) all.add(each.toString());
        return all.toString();
    }

    public String toString() {
        return prefix() + type.getTypeName();
    }

    static final class ArrayOf extends TypeUse implements AnnotatedArrayType {
        public AnnotatedType getAnnotatedGenericComponentType() {
            Type part = type == raw() ? raw().getComponentType() : ((GenericArrayType) type).getGenericComponentType();
            return of(part, declaration, place + '[');
        }

        Object[] parts() {
            return new Object[] {getAnnotatedGenericComponentType()};
        }

        public String toString() {
            String brackets = "";
            AnnotatedType each = this;
            for (; each instanceof ArrayOf; each = ((ArrayOf) each).getAnnotatedGenericComponentType()) {
                String prefix = ((ArrayOf) each).prefix();
                brackets += prefix.isEmpty() ? "[]" : ' ' + prefix.trim() + "[]";
            }
            return each + brackets;
        }
    }

    static final class Parameterized extends TypeUse implements AnnotatedParameterizedType {
        public AnnotatedType[] getAnnotatedActualTypeArguments() {
            Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
            AnnotatedType[] all = new AnnotatedType[arguments.length];
            for (int i = 0; i < all.length; i++) all[i] = of(arguments[i], declaration, ownPlace() + i + ';');
            return all;
        }

        Object[] parts() {
            return new Object[] {getAnnotatedOwnerType(), getAnnotatedActualTypeArguments()};
        }

        public String toString() {
            String arguments = joined(getAnnotatedActualTypeArguments(), ", ");
            return prefix() + raw().getTypeName() + (arguments.isEmpty() ? "" : '<' + arguments + '>');
        }
    }

    static final class Wildcard extends TypeUse implements AnnotatedWildcardType {
        public AnnotatedType[] getAnnotatedLowerBounds() {
            Type[] lower = ((WildcardType) type).getLowerBounds();
            return lower.length == 0 ? new AnnotatedType[0] : bound(lower[0], place + '*');
        }

        public AnnotatedType[] getAnnotatedUpperBounds() {
            WildcardType wildcard = (WildcardType) type;
            return bound(wildcard.getUpperBounds()[0], wildcard.getLowerBounds().length == 0 ? place + '*' : NOWHERE);
        }

        private AnnotatedType[] bound(Type bound, String where) {
            return new AnnotatedType[] {of(bound, declaration, where)};
        }

        Object[] parts() {
            return new Object[] {getAnnotatedLowerBounds(), getAnnotatedUpperBounds()};
        }

        public String toString() {
            String lower = joined(getAnnotatedLowerBounds(), "");
            String upper = joined(getAnnotatedUpperBounds(), "");
            if (!lower.isEmpty()) return prefix() + "? super " + lower;
            return prefix() + (upper.equals("java.lang.Object") ? "?" : "? extends " + upper);
        }
    }

    static final class Variable extends TypeUse implements AnnotatedTypeVariable {
        public AnnotatedType[] getAnnotatedBounds() {
            return boundsOf((TypeVariable<?>) type);
        }
    }
}
