import java.io.IOException;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.*;

class Stranger {
    private static int secret = 4;
    protected long shared = 5;

    private Stranger() {}

    private static int hidden() {
        return 6;
    }
}

public class Members {
    static class All {
        boolean z;
        byte b;
        char c;
        short s;
        int i;
        long j;
        float f;
        double d;
        Number n;
        static long sj;
        static float sf;
        final int fixed = Integer.parseInt("1");
        static final Object CONSTANT = "c";
    }

    interface Shape {
        int SIDES = 0;

        Object area() throws IOException;

        default String name() {
            return "shape";
        }

        static void make() {}
    }

    static abstract class Base implements Shape {
        public int own;

        public Base() {}

        public static void helper() {}

        protected synchronized String who() {
            return "base";
        }
    }

    static final class Square extends Base implements Comparable<Square> {
        public transient volatile int side;

        public Square() {}

        private Square(int side, String... rest) throws IOException {
            if (side < 0) throw new IOException("negative");
            this.side = side;
        }

        public Integer area() {
            return side * side;
        }

        protected String who() {
            return "square";
        }

        public int compareTo(Square other) {
            return 0;
        }

        static String mix(byte b, long j, float f, double d, char c, boolean z, CharSequence text) {
            return "" + b + j + f + d + c + z + text;
        }

        class Inner {}
    }

    static class Broken {
        static int value = 1 / Integer.parseInt("0");
    }

    enum Colour { RED, GREEN {} }

    sealed interface Expr permits Point, Pair {}

    record Point(int x, List<String> tags) implements Expr {}

    record Pair<A>(A first) implements Expr {}

    static void say(Object... values) {
        Check.say(values);
    }

    static void fields() throws Exception {
        Object[] values = {true, (byte) -2, '\uFFFE', (short) -4, 16777217, (1L << 60) + 1, 1.5f, -2.5, "x", null};
        All all = new All();
        for (Field field : All.class.getDeclaredFields()) {
            StringBuilder line = new StringBuilder(field.toString());
            for (Object value : values) {
                try {
                    field.set(all, value);
                    line.append(' ').append(field.get(all));
                } catch (IllegalArgumentException | IllegalAccessException e) {
                    line.append(e instanceof IllegalAccessException ? " !" : " -");
                }
            }
            say(line, field.hashCode());
        }
        say(all.z, all.b, (int) all.c, all.s, all.i, all.j, all.f, all.d, all.n, All.sj, All.sf);
        Field i = All.class.getDeclaredField("i"), fixed = All.class.getDeclaredField("fixed");
        i.setChar(all, 'a');
        say(i.getInt(all), i.getLong(all), i.getFloat(all), i.getDouble(all), i.getName() == "i");
        Check.tell(() -> i.getShort(all));
        Check.kind(() -> i.get("other"));
        Check.kind(() -> i.get(null));
        Check.step(() -> i.setLong(all, 1));
        Check.step(() -> All.class.getDeclaredField("n").setInt(all, 1));
        fixed.setAccessible(true);
        fixed.setInt(all, 9);
        say(all.fixed, fixed.equals(All.class.getDeclaredField("fixed")), fixed.equals(i));
        Field constant = All.class.getDeclaredField("CONSTANT"), x = Point.class.getDeclaredField("x");
        AccessibleObject.setAccessible(new AccessibleObject[] {constant, x}, true);
        Check.tell(() -> { constant.set(null, "d"); return 0; });
        Check.tell(() -> { x.setInt(new Point(1, null), 2); return 0; });
        Check.kind(() -> Broken.class.getDeclaredField("value").get(null));
        Check.tell(() -> All.class.getField("i"));
        say(Square.class.getFields(), Colour.class.getField("RED").isEnumConstant());
    }

    static void calls() throws Exception {
        Constructor<Square> make = Square.class.getDeclaredConstructor(int.class, String[].class);
        Square square = make.newInstance((byte) 3, null);
        say(make, make.toGenericString(), make.isVarArgs(), make.getParameters(), make.hashCode());
        Check.tell(() -> make.newInstance(-1, new String[0]));
        Check.kind(() -> make.newInstance(1L, null));
        Check.kind(() -> make.newInstance());
        Check.kind(() -> Base.class.getConstructor().newInstance());
        Check.tell(() -> Square.class.getConstructor(int.class, long[].class));
        Constructor<?> ofEnum = Colour.class.getDeclaredConstructor(String.class, int.class);
        ofEnum.setAccessible(true);
        Check.tell(() -> ofEnum.newInstance("BLUE", 2));
        say(Shape.class.getMethod("area").invoke(square), Square.class.getMethod("area"),
                Square.class.getMethod("name").invoke(square), Base.class.getDeclaredMethod("who").invoke(square),
                Square.class.getMethod("helper").invoke("ignored"));
        Method mix = Square.class.getDeclaredMethod("mix", byte.class, long.class, float.class, double.class,
                char.class, boolean.class, CharSequence.class);
        say(mix.invoke(null, (byte) 1, 'a', 3L, 4.5f, 'c', true, new StringBuilder("sb")));
        Check.kind(() -> mix.invoke(null, null, 1, 1, 1, 'c', true, ""));
        Check.kind(() -> mix.invoke(null, (byte) 1, 1, 1, 1, 'c', true, 1));
        Check.kind(() -> Shape.class.getMethod("area").invoke("no shape"));
        Check.kind(() -> Shape.class.getMethod("area").invoke(null));
        Check.tell(() -> Square.class.getMethod("make"));
        Check.tell(() -> String.class.getMethod("substring", int.class).invoke("abc", 1));
        Check.tell(() -> Integer.class.getMethod("parseInt", String.class).invoke(null, "x"));
        Check.tell(() -> Object.class.getMethod("toString").invoke(List.of(1)));
        for (Class<?> type : new Class<?>[] {Square.class, Base.class, Shape.class, int[].class, int.class}) {
            Object[] methods = type.getMethods();
            say(type, methods.length, Check.sorted(type.getDeclaredMethods()), Check.sorted(type.getConstructors()));
        }
    }

    static void access() throws Exception {
        Field secret = Stranger.class.getDeclaredField("secret");
        Check.tell(() -> secret.get(null));
        Check.tell(() -> Stranger.class.getDeclaredMethod("hidden").invoke(null));
        Check.tell(() -> Stranger.class.newInstance());
        say(secret.canAccess(null), secret.trySetAccessible(), secret.canAccess(null), secret.get(null));
        Check.tell(() -> Object.class.getDeclaredMethod("clone").invoke(new int[0]).getClass());
        Field value = String.class.getDeclaredField("value"), number = Integer.class.getDeclaredField("value");
        Check.step(() -> value.setAccessible(true));
        Check.kind(() -> value.get("text"));
        Check.tell(() -> number.get(1));
        // None of these ways round has the rights of the library that makes the call.
        Check.step(() -> List.of(true).forEach(number::setAccessible));
        Check.step(() -> Optional.of(number).map(Field::trySetAccessible).get());
        Check.step(() -> Field.class.getMethod("setAccessible", boolean.class).invoke(number, true));
        Check.step(() -> Void.class.getDeclaredConstructor().setAccessible(true));
        Check.kind(() -> Class.class.getDeclaredConstructors()[0].trySetAccessible());
        Iterator<?> hidden = new ArrayList<>().iterator();
        Check.kind(() -> hidden.getClass().getMethod("hasNext").invoke(hidden));
        say(number.isAccessible(), Iterator.class.getMethod("hasNext").invoke(hidden));
    }

    static void classes() throws Exception {
        class Local {}
        Runnable lambda = () -> {};
        for (Class<?> type : new Class<?>[] {Members.class, Square.Inner.class, Local.class, new Object() {}.getClass(),
                Colour.GREEN.getClass(), Pair.class, Pair[][].class, Map.Entry.class, long.class, Deprecated.class}) {
            say(type.getCanonicalName(), type.getModifiers(), type.isMemberClass(), type.isLocalClass(),
                    type.isAnonymousClass(), type.getDeclaringClass(), type.getEnclosingClass(),
                    type.getEnclosingMethod(), type.getEnclosingConstructor(), type.descriptorString(),
                    type.toGenericString(), type.getPackage(), type.getModule().getName(),
                    type.getClassLoader() == null, type.getRecordComponents(), type.isAnnotation());
        }
        say(lambda.getClass().isSynthetic(), lambda.getClass().isHidden(), lambda.getClass().getNestHost(),
                lambda.getClass().getCanonicalName(), Local.class.isNestmateOf(Point.class));
        say(Check.sorted(Members.class.getDeclaredClasses()), Check.sorted(Local.class.getNestMembers()));
        say(Expr.class.isSealed(), Expr.class.getPermittedSubclasses(), Point.class.isSealed());
        for (RecordComponent each : Point.class.getRecordComponents()) {
            say(each.getGenericType(), each.getGenericSignature(), each.getAccessor().invoke(new Point(7, List.of())));
        }
        say((Object[]) Point.class.getDeclaredConstructors()[0].getParameters());
        ClassLoader system = ClassLoader.getSystemClassLoader();
        ClassLoader own = new ClassLoader(system) {
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                throw new ClassNotFoundException("own " + name);
            }
        };
        say(system.getName(), system.getParent().getName(), system.getParent().getParent(), own.loadClass("Members"));
        Check.tell(() -> Class.forName("Gone", false, own));
        Check.kind(() -> Class.forName("Members", false, null));
        Check.kind(() -> system.getParent().loadClass("Members"));
        Module base = String.class.getModule();
        say(base, base.isExported("java.lang"), base.isOpen("java.lang"), base.isExported("jdk.internal.misc"));
        ClassValue<String> names = new ClassValue<>() {
            int count;

            protected String computeValue(Class<?> type) {
                return type.getName() + count++;
            }
        };
        say(names.get(int.class), names.get(Local.class), names.get(int.class), Modifier.toString(-1));
    }

    static void arrays() {
        Object[] values = {true, (byte) -2, 'c', (short) -4, 16777217, (1L << 60) + (1L << 20), 1.5f, -2.5, "x", null};
        for (Class<?> type : new Class<?>[] {boolean.class, byte.class, char.class, short.class, int.class,
                long.class, float.class, double.class, Number.class}) {
            Object array = Array.newInstance(type, 1);
            StringBuilder line = new StringBuilder().append(Array.getLength(array));
            for (Object value : values) {
                try {
                    Array.set(array, 0, value);
                    line.append(' ').append(Array.get(array, 0));
                    line.append('/').append(Array.getDouble(array, 0));
                } catch (IllegalArgumentException e) {
                    line.append(" -");
                }
            }
            say(line);
        }
        Check.tell(() -> Array.newInstance(int.class, 2, 1, 3));
        Check.kind(() -> Array.newInstance(void.class, 1));
        Check.kind(() -> Array.newInstance(int.class, 0, -1));
        Check.kind(() -> Array.get(new int[1], 1));
        Check.kind(() -> Array.getLength("text"));
        Check.kind(() -> Array.getLength(null));
    }

    public static void main(String[] args) throws Exception {
        fields();
        calls();
        access();
        classes();
        arrays();
    }
}
