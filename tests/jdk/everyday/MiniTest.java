import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

public class MiniTest {
    @Retention(RetentionPolicy.RUNTIME) @interface Test { String value() default "plain"; }
    interface Greeter { String greet(String who); default String loud() { return greet("all").toUpperCase(); } }
    record Point(int x, List<String> tags) {}
    private Map<String, List<Integer>> table = new HashMap<>();
    @Test void passes() {}
    @Test("sums") void fails() { throw new AssertionError("1 != 2"); }

    public static void main(String[] args) throws Exception {
        Method[] methods = MiniTest.class.getDeclaredMethods(); Arrays.sort(methods,
                Comparator.comparing(Method::getName));
        for (Method m : methods) if (m.isAnnotationPresent(Test.class)) {
            try { m.invoke(MiniTest.class.getDeclaredConstructor().newInstance()); System.out.println("ok " + m); }
            catch (InvocationTargetException e) {
                System.out.println(m.getAnnotation(Test.class) + " " + e.getCause());
            }
        }
        System.out.println(MiniTest.class.getDeclaredField("table").getGenericType() + " "
                + Arrays.toString(Point.class.getRecordComponents()));
        Greeter g = (Greeter) Proxy.newProxyInstance(MiniTest.class.getClassLoader(), new Class<?>[] {Greeter.class},
            (p, m, a) -> m.isDefault() ? InvocationHandler.invokeDefault(p, m, a) : "hi " + a[0]);
        System.out.println(g.loud() + " " + Arrays.deepToString((Object[]) Array.newInstance(int.class, 2, 2)));
    }
}
