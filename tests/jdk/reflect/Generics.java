import java.io.IOException;
import java.lang.reflect.*;
import java.util.*;

public class Generics<K extends Comparable<K> & Cloneable, V> extends AbstractMap<K, List<V[]>>
        implements Comparable<Generics<K, ?>> {
    Map.Entry<? extends K, ? super int[]> entry;
    List<String>[][] lists;
    Generics<K, Object>.Inner<V>.Deep deep;
    V plain;
    int raw;

    class Inner<W extends V> {
        class Deep {
            W outer;
        }

        Inner(List<W> items) {}
    }

    <T extends Number, E extends IOException> T[] pick(Map<K, T> from, long at, T... rest) throws E, Error {
        class Local {
            Set<T> captured;
        }
        Check.say(describe(Local.class.getDeclaredFields()[0].getGenericType()));
        return rest;
    }

    public Set<Entry<K, List<V[]>>> entrySet() {
        return null;
    }

    public int compareTo(Generics<K, ?> other) {
        return 0;
    }

    static String describe(Type[] types) {
        StringJoiner all = new StringJoiner(";", "[", "]");
        for (Type each : types) all.add(describe(each));
        return all.toString();
    }

    static String describe(Type type) {
        if (type instanceof ParameterizedType p) {
            int hash = Arrays.hashCode(p.getActualTypeArguments()) ^ Objects.hashCode(p.getOwnerType());
            return p + " " + describe(p.getOwnerType()) + describe(p.getActualTypeArguments())
                    + (p.hashCode() == (hash ^ p.getRawType().hashCode()));
        }
        if (type instanceof GenericArrayType a) {
            return a + " " + describe(a.getGenericComponentType())
                    + (a.hashCode() == a.getGenericComponentType().hashCode());
        }
        if (type instanceof WildcardType w) {
            return w + describe(w.getUpperBounds()) + describe(w.getLowerBounds())
                    + (w.hashCode() == (Arrays.hashCode(w.getUpperBounds()) ^ Arrays.hashCode(w.getLowerBounds())));
        }
        if (type instanceof TypeVariable<?> v) {
            return v + Arrays.toString(v.getBounds()) + " of " + v.getGenericDeclaration();
        }
        return String.valueOf(type);
    }

    public static void main(String[] args) throws Exception {
        Class<?> type = Generics.class;
        Check.say(type.toGenericString(), describe(type.getTypeParameters()), describe(type.getGenericSuperclass()),
                describe(type.getGenericInterfaces()), Runnable.class.getGenericSuperclass(),
                int[].class.getGenericInterfaces(), Comparable.class.getTypeParameters());
        for (Class<?> owner : new Class<?>[] {type, Generics.Inner.Deep.class}) {
            for (Field field : owner.getDeclaredFields()) {
                Type again = owner.getDeclaredField(field.getName()).getGenericType();
                Check.say(field.toGenericString(), describe(again), again.equals(field.getGenericType()));
            }
        }
        Method pick = type.getDeclaredMethod("pick", Map.class, long.class, Number[].class);
        Check.say(pick, pick.toGenericString(), describe(pick.getGenericReturnType()),
                describe(pick.getGenericParameterTypes()), describe(pick.getGenericExceptionTypes()));
        for (Parameter each : pick.getParameters()) Check.say(each, each.isNamePresent(), each.isVarArgs());
        Constructor<?> inner = Generics.Inner.class.getDeclaredConstructors()[0];
        Check.say(inner.getGenericParameterTypes(), inner.getParameters()[1].getParameterizedType());
        new Generics<>().pick(null, 0);
    }
}
