import java.io.IOException;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

public class Annotated {
    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @Repeatable(Tags.class)
    @interface Tag {
        String value();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    public @interface Tags {
        Tag[] value();
    }

    @interface Unseen {}

    @Retention(RetentionPolicy.RUNTIME)
    @interface Kinds {
        boolean z();
        byte[] b();
        char c();
        short s();
        int i() default 7;
        long[] j();
        float[] f();
        double d();
        String text() default "it's \"\n\u00e9";
        Class<?>[] types();
        ElementType where();
        Tag nested();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Limit {
        int most() default 3;
        char[] marks() default {};
    }

    @Tag("a") @Tag("b") @Unseen @Limit
    static class Parent {}

    @Kinds(z = true, b = {-1, 2}, c = '\'', s = -3, j = Long.MIN_VALUE, f = {Float.NaN, -1 / 0f, 2}, d = -0.0,
            types = {void.class, int[].class, Map.Entry.class}, where = ElementType.FIELD, nested = @Tag("in"))
    static class Child extends Parent {
        @Limit(most = 3) @Deprecated(since = "1") int field;

        @Tag("m") void method(int plain, @Tag("p") @Limit(marks = 'x') String marked) {}

        class Inner {
            Inner(@Tag("q") int marked) {}
        }
    }

    record Named(@Tag("r") String name) {}

    interface Greeter {
        String greet(String name, long times) throws IOException;
        double ratio(byte b, char c, float f, boolean z);
        void run();

        default String twice(String name) throws IOException {
            return greet(name, 2) + "!";
        }
    }

    static void annotations() throws Exception {
        Kinds kinds = Child.class.getAnnotation(Kinds.class);
        Check.say(kinds.z(), kinds.b(), kinds.c(), kinds.s(), kinds.i(), kinds.j(), kinds.f(), kinds.d(), kinds.text(),
                kinds.types(), kinds.where(), kinds.nested().value(), kinds.annotationType(), kinds.b() != kinds.b());
        Check.say(Child.class.getAnnotations(), Parent.class.getDeclaredAnnotations());
        Check.say(Child.class.getAnnotationsByType(Tag.class), Child.class.getDeclaredAnnotationsByType(Tag.class),
                Child.class.getAnnotation(Tag.class), Child.class.isAnnotationPresent(Tags.class),
                Child.class.isAnnotationPresent(Limit.class), Child.class.getDeclaredAnnotation(Tags.class));
        Field field = Child.class.getDeclaredField("field");
        Limit limit = field.getAnnotation(Limit.class);
        Method method = Child.class.getDeclaredMethod("method", int.class, String.class);
        Check.say(field.getAnnotations(), limit.equals(Parent.class.getAnnotation(Limit.class)), limit.hashCode(),
                limit.equals(method.getParameters()[1].getAnnotation(Limit.class)), limit.equals(kinds),
                kinds.equals(Child.class.getAnnotation(Kinds.class)), kinds.nested().hashCode());
        Check.say(method.getAnnotationsByType(Tag.class), method.getParameterAnnotations(),
                Child.Inner.class.getDeclaredConstructors()[0].getParameterAnnotations(),
                Named.class.getRecordComponents()[0].getAnnotations());
        Check.say(Kinds.class.getMethod("i").getDefaultValue(), Kinds.class.getMethod("z").getDefaultValue(),
                Tag.class.getAnnotations(), Retention.class.getAnnotations(), Deprecated.class.getAnnotations());
        Check.say(kinds.nested().equals(new Tag() {
            public String value() {
                return "in";
            }

            public Class<Tag> annotationType() {
                return Tag.class;
            }
        }));
    }

    static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(Annotated.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    static void proxies() throws Exception {
        InvocationHandler echo = (proxy, method, arguments) -> {
            Check.say(method, arguments);
            if (method.isDefault()) return InvocationHandler.invokeDefault(proxy, method, arguments);
            Class<?> type = method.getReturnType();
            return type == double.class ? (Object) 0.5 : type == int.class ? (Object) 5 : "text";
        };
        Greeter greeter = proxy(Greeter.class, echo);
        greeter.run();
        Check.say(greeter.twice("you"), greeter.ratio((byte) -1, 'c', 2, true), greeter.hashCode(), "" + greeter);
        Check.kind(() -> greeter.equals(1));
        Check.kind(() -> proxy(Greeter.class, (p, m, a) -> null).hashCode());
        Greeter failing = proxy(Greeter.class, (p, m, a) -> { throw new IOException("no"); });
        Check.tell(() -> failing.greet("", 0));
        Check.tell(() -> failing.toString());
        Class<?> type = greeter.getClass();
        Check.say(Proxy.isProxyClass(type), Proxy.isProxyClass(Proxy.class), type == failing.getClass(),
                type.getSuperclass(), type.getInterfaces(), Proxy.getInvocationHandler(greeter) == echo,
                type.getSimpleName().startsWith("$Proxy"), type.getModifiers(), type.isHidden());
        Check.say(proxy(Comparator.class, echo).reversed().compare("a", "b"));
        Check.tell(() -> proxy(String.class, echo));
        Check.tell(() -> Proxy.getInvocationHandler("text"));
        Check.tell(() -> Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class, Runnable.class}, echo));
    }

    public static void main(String[] args) throws Exception {
        annotations();
        proxies();
    }
}
