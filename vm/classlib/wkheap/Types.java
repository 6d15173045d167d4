package wkheap;

import java.lang.annotation.Annotation;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.Objects;

/** The four kinds of generic type. Libraries have their own, which count on these hash codes. */
final class Types {
    private Types() {}

    static final class Parameterized implements ParameterizedType {
        private final Class<?> raw;
        private final Type[] arguments;
        private final Type owner;

        Parameterized(Class<?> raw, Type[] arguments, Type owner) {
            this.raw = raw;
            this.arguments = arguments;
            this.owner = owner;
        }

        public Type[] getActualTypeArguments() {
            return arguments.clone();
        }

        public Type getRawType() {
            return raw;
        }

        public Type getOwnerType() {
            return owner;
        }

        public boolean equals(Object other) {
            if (!(other instanceof ParameterizedType)) return false;
            ParameterizedType that = (ParameterizedType) other;
            return raw == that.getRawType() && Objects.equals(owner, that.getOwnerType())
                    && Arrays.equals(arguments, that.getActualTypeArguments());
        }

        public int hashCode() {
            return Arrays.hashCode(arguments) ^ Objects.hashCode(owner) ^ raw.hashCode();
        }

        public String toString() {
            String name = owner == null ? raw.getName() : owner.getTypeName() + '$' + raw.getSimpleName();
            return arguments.length == 0 ? name : name + '<' + Signature.names(arguments, ", ") + '>';
        }
    }

    static final class ArrayOf implements GenericArrayType {
        private final Type component;

        ArrayOf(Type component) {
            this.component = component;
        }

        public Type getGenericComponentType() {
            return component;
        }

        public boolean equals(Object other) {
            return other instanceof GenericArrayType
                    && Objects.equals(component, ((GenericArrayType) other).getGenericComponentType());
        }

        public int hashCode() {
            return Objects.hashCode(component);
        }

        public String toString() {
            return component.getTypeName() + "[]";
        }
    }

    static final class Wildcard implements WildcardType {
        private final Type upper;
        private final Type lower;

        Wildcard(Type upper, Type lower) {
            this.upper = upper;
            this.lower = lower;
        }

        public Type[] getUpperBounds() {
            return new Type[] {upper};
        }

        public Type[] getLowerBounds() {
            return lower == null ? new Type[0] : new Type[] {lower};
        }

        public boolean equals(Object other) {
            return other instanceof WildcardType
                    && Arrays.equals(getLowerBounds(), ((WildcardType) other).getLowerBounds())
                    && Arrays.equals(getUpperBounds(), ((WildcardType) other).getUpperBounds());
        }

        public int hashCode() {
            return Arrays.hashCode(getLowerBounds()) ^ Arrays.hashCode(getUpperBounds());
        }

        public String toString() {
            if (lower != null) return "? super " + lower.getTypeName();
            return upper == Object.class ? "?" : "? extends " + upper.getTypeName();
        }
    }

    /** Its bounds may name itself, so they are read only when they are asked for. */
    static final class Variable<D extends GenericDeclaration> implements TypeVariable<D> {
        private final D declaration;
        private final String name;

        Variable(D declaration, String name) {
            this.declaration = declaration;
            this.name = name;
        }

        public Type[] getBounds() {
            return Signature.of(declaration).bounds(name);
        }

        public D getGenericDeclaration() {
            return declaration;
        }

        public String getName() {
            return name;
        }

        public <T extends Annotation> T getAnnotation(Class<T> type) {
            return Annotations.find(getAnnotations(), type);
        }

        public Annotation[] getAnnotations() {
            int index = Arrays.asList(declaration.getTypeParameters()).indexOf(this);
            return declaration instanceof Class ? Members.typeAnnotations((Class<?>) declaration, "0," + index + ':')
                    : Members.typeAnnotations((Executable) declaration, "1," + index + ':');
        }

        public Annotation[] getDeclaredAnnotations() {
            return getAnnotations();
        }

        public boolean equals(Object other) {
            return other instanceof Variable && declaration.equals(((Variable<?>) other).declaration)
                    && name.equals(((Variable<?>) other).name);
        }

        public int hashCode() {
            return declaration.hashCode() ^ name.hashCode();
        }

        public String toString() {
            return name;
        }
    }
}
